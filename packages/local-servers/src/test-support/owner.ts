import { identify } from '../processes/identity.js';
import { endProcess } from '../processes/launch.js';
import { afterTest, spawnUntilOutput } from './fixtures.js';

// Another process cannot read TypeScript, so it runs the last build.
const BUILT_PACKAGE = new URL('../../dist/index.js', import.meta.url);

const PROGRAM = `
  const { startServers } = await import(process.argv[1]);
  const servers = await startServers(JSON.parse(process.argv[2]));
  console.log(JSON.stringify({ ...servers, pids: servers.pids() }));
  process.stdin.on('end', () => process.exit()).resume();
`;

/** Another process that owns servers. Ending its input makes it exit without stopping them. */
export async function startOwner(options) {
  const args = ['--input-type=module', '--eval', PROGRAM, BUILT_PACKAGE.href, JSON.stringify(options)];
  const { output, ...owner } = await spawnUntilOutput(process.execPath, args);
  const servers = JSON.parse(output);
  const identities = Object.values(servers.pids).map(identify);
  afterTest(async () => {
    // The owner goes first, or it would restart them.
    await owner.kill();
    await Promise.all(identities.map((identity) => endProcess(identity, ['SIGINT'])));
  });
  return { ...owner, ...servers };
}
