import { writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { LOOPBACK } from '../free-port.js';
import { requireServerProgram } from '../programs/find-program.js';
import type { ServerDefinition } from './server-definition.js';

const CONFIG_FILE = 'nats.conf';
const USER = 'sortie';

export const nats: ServerDefinition = {
  stopSignals: ['SIGTERM'],
  readyLine: /Server is ready/,
  url: ({ port, password }) => `nats://${USER}:${password}@${LOOPBACK}:${port}`,

  async prepare({ paths, port, password }) {
    const config = [
      `listen: "${LOOPBACK}:${port}"`,
      `authorization { user: "${USER}", password: "${password}" }`,
      // As in infra/nats/nats.conf.
      'max_payload: 5MB',
      // Relative, so that nothing in the user's path needs escaping.
      `jetstream { store_dir: "${relative(paths.home, paths.data)}" }`,
    ];
    await writeFile(join(paths.home, CONFIG_FILE), `${config.join('\n')}\n`, { mode: 0o600 });
    return { program: requireServerProgram('nats'), args: ['--config', CONFIG_FILE], cwd: paths.home };
  },
};
