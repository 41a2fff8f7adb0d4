import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));

// In a process of its own, because ESLint loads its configuration with the real module loader.
const LINT = `
  import { ESLint } from 'eslint';
  const eslint = new ESLint();
  const verdicts = [];
  for (const [folder, module] of JSON.parse(process.argv[1])) {
    const [{ messages }] = await eslint.lintText(\`import '\${module}';\`, { filePath: folder + '/src/probe.test.ts' });
    verdicts.push([folder, module, messages.some(({ ruleId }) => ruleId === 'no-restricted-imports') ? 'refused' : 'allowed']);
  }
  console.log(JSON.stringify(verdicts));`;

test('lint holds the boundaries between workspaces', async () => {
  const imports = [
    ['apps/gateway', '@sortie/findings', 'refused'],
    ['apps/gateway', '../../findings/src/index.js', 'refused'],
    ['apps/gateway', 'nats', 'refused'],
    ['apps/gateway', '@sortie/service-kit', 'allowed'],
    ['apps/runner', '@sortie/service-kit', 'refused'],
    ['apps/cli', '@sortie/scan-orchestrator', 'refused'],
    ['packages/sdk', '@sortie/runner', 'refused'],
    ['apps/standalone', '@sortie/findings', 'allowed'],
  ];
  const args = ['--input-type=module', '--eval', LINT, JSON.stringify(imports)];
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: ROOT });
  expect(JSON.parse(stdout)).toEqual(imports);
});
