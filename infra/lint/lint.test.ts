import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { makeTestFolder } from '@sortie/testing';

const ROOT = new URL('../../', import.meta.url);
const BOUNDARY = 'eslint(no-restricted-imports)';

const PROBES = [
  ['apps/gateway', "import '@sortie/findings';", BOUNDARY],
  ['apps/gateway', "import '../../findings/src/index.js';", BOUNDARY],
  ['apps/gateway', "import 'nats';", BOUNDARY],
  ['apps/gateway', "import '@sortie/service-kit';", 'nothing'],
  ['apps/gateway', "import '@sortie/harness/platform';", BOUNDARY],
  ['apps/runner', "import '@sortie/service-kit';", BOUNDARY],
  ['apps/cli', "import '@sortie/scan-orchestrator';", BOUNDARY],
  ['packages/sdk', "import '@sortie/runner';", BOUNDARY],
  ['apps/standalone', "import '@sortie/findings';", 'nothing'],
  ['packages/sdk', "export type { Circle } from './circle.js';", 'import(no-cycle)'],
  ['packages/sdk', 'Promise.resolve();', 'typescript(no-floating-promises)'],
  [
    'packages/sdk',
    'export const first = ({ a }: { a: number; b: number }) => a;',
    'sortie(no-unused-destructure-type-properties)',
  ],
  [
    'apps/console',
    "export const page: unknown = <p dangerouslySetInnerHTML={{ __html: '' }} />;",
    'react(no-danger)',
  ],
].map(([workspace, code, verdict], index) => ({
  workspace,
  code,
  verdict,
  file: `${workspace}/src/probe${index}.tsx`,
}));

let diagnostics;
beforeAll(async () => {
  const folder = await makeTestFolder();
  const circle = PROBES.findIndex(({ code }) => code.includes('Circle'));
  for (const { file, code } of [
    ...PROBES,
    { file: 'packages/sdk/src/circle.ts', code: `export * from './probe${circle}';` },
    { file: 'config.mjs', code: `export { default } from '${new URL('oxlint.config.js', ROOT)}';` },
  ]) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const bin = fileURLToPath(new URL('node_modules/.bin', ROOT));
  const { stdout } = spawnSync('oxlint', ['--config=config.mjs', '--format=json'], {
    cwd: folder,
    env: { ...process.env, PATH: `${bin}:${process.env.PATH}` },
  });
  rmSync(folder, { recursive: true });
  ({ diagnostics } = JSON.parse(stdout));
});

test.each(PROBES)('in $workspace, $code gives $verdict', ({ file, verdict }) => {
  const found = diagnostics.filter(({ filename }) => filename === file).map(({ code }) => code);
  expect(found.join() || 'nothing').toBe(verdict);
});
