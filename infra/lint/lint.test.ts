import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { makeTestFolder } from '@sortie/testing';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** What a linter, with the repository's configuration, reports of these files. */
async function lint(linter, files) {
  const cwd = await makeTestFolder();
  const config = ['config.mjs', `export { default } from '${join(ROOT, `${linter}.config.js`)}';`];
  for (const [file, code] of [...files, config]) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), code);
  }
  const env = { ...process.env, PATH: `${join(ROOT, 'node_modules/.bin')}:${process.env.PATH}` };
  const { stdout } = spawnSync(linter, ['--config=config.mjs', '--format=json'], { cwd, env });
  rmSync(cwd, { recursive: true });
  return JSON.parse(stdout);
}

test('ESLint holds the boundaries between workspaces, and runs our own rule', async () => {
  const refused = ['no-restricted-imports'];
  const probes = [
    ['apps/gateway/src/a.test.ts', "import '@sortie/findings';", refused],
    ['apps/gateway/src/b.ts', "import '../../findings/src/index.js';", refused],
    ['apps/gateway/src/c.ts', "import 'nats';", refused],
    ['apps/gateway/src/d.ts', "import '@sortie/service-kit';", []],
    ['apps/gateway/src/e.ts', "import '@sortie/harness/platform';", refused],
    ['apps/gateway/src/e.test.ts', "import '@sortie/harness/platform';", []],
    ['apps/runner/src/a.ts', "import '@sortie/service-kit';", refused],
    ['apps/cli/src/a.ts', "import '@sortie/scan-orchestrator';", refused],
    ['apps/standalone/src/a.ts', "import '@sortie/findings';", []],
    ['packages/sdk/src/a.ts', "import '@sortie/runner';", refused],
    [
      'packages/sdk/src/b.ts',
      'export const first = ({ a }: { a: number; b: number }) => a;',
      ['sortie/no-unused-destructure-type-properties'],
    ],
  ];
  const results = await lint('eslint', probes);
  const rulesOf = (file) =>
    results.find(({ filePath }) => filePath.endsWith(file)).messages.map(({ ruleId }) => ruleId);
  expect(probes.map(([file, code]) => [file, code, rulesOf(file)])).toEqual(probes);
});

test('Oxlint refuses a circle, even of types, and what only types can show', async () => {
  const { diagnostics } = await lint('oxlint', [
    ['a.ts', "export type { B } from './b.js';"],
    ['b.ts', "export type { A } from './a.js';"],
    ['c.ts', 'Promise.resolve();'],
  ]);
  expect(diagnostics.map(({ filename, code }) => `${filename} ${code}`).sort()).toEqual([
    'a.ts import(no-cycle)',
    'b.ts import(no-cycle)',
    'c.ts typescript(no-floating-promises)',
  ]);
});
