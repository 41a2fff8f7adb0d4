// Runs the ENTRYPOINT of infra/engines/NAME/Dockerfile with no container: the image's paths lead to this
// checkout, and its scanner is a stand-in.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const dockerfile = readFileSync(here(`../../../../infra/engines/${process.argv[2]}/Dockerfile`), 'utf8');
const lines = dockerfile.replaceAll('\\\n', '');
const work = mkdtempSync(join(tmpdir(), 'sortie-image-'));

const paths = new Map([
  ['/opt/nuclei-templates', here('templates')],
  ['/zap/wrk', work],
  ...[...lines.matchAll(/^COPY --from=build \/src\/(\S+) (\S+)$/gm)].map(([, from, to]) => [
    to,
    here(`../../../../${from}`),
  ]),
]);
const [command, ...args] = JSON.parse(/^ENTRYPOINT (.*)$/m.exec(lines)[1])
  // A stand-in has no proxy of its own, and tests have only loopback targets.
  .filter((argument) => argument !== '--open-proxy' || process.argv[3] === argument)
  .map((argument) => [...paths].reduce((text, [inImage, onDisk]) => text.replace(inImage, onDisk), argument));

const PATH = [here('stand-ins'), dirname(process.execPath), process.env.PATH].join(':');
const { status } = spawnSync(command, args, { stdio: 'inherit', env: { PATH, HOME: work, TMPDIR: work } });
rmSync(work, { recursive: true });
process.exit(status ?? 1);
