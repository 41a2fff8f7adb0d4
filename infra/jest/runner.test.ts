import { execFile } from 'node:child_process';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { makeTestFolder } from '@sortie/testing';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
const IMPORTS = `import { expect, jest, test } from '@jest/globals';\n`;

/** Jest starts with the largest, so these run in this order. */
const FILES = [
  `test('leaves a spy, and faults for later', () => {
     jest.spyOn(Math, 'max');
     globalThis.later = {};
     new Promise((go) => (later.reject = go)).then(() => Promise.reject(new Error('late rejection')));
     new Promise((go) => (later.throw = go)).then(() => setImmediate(() => { throw new Error('late exception'); }));
   });`,
  `test('has no spy', async () => {
     expect(Math.max.mock).toBeUndefined();
     later.reject(), later.throw();
     await new Promise((go) => setTimeout(go, 20));
   });`,
  `test('hangs', () => new Promise(() => {}), 10); test('fails', () => expect(1).toBe(2));`,
  `test('passes', () => {});`,
];

test('failures, timeouts and late errors fail their file, and no other', async () => {
  const rootDir = await makeTestFolder();
  for (const [index, code] of FILES.entries())
    await writeFile(join(rootDir, `${index}.test.ts`), IMPORTS + code);
  const config = JSON.stringify({ rootDir, testRunner: pathOf('runner.mjs'), transform: {}, cache: false });
  const args = [pathOf('../../node_modules/jest/bin/jest.js'), '--config', config, '--runInBand', '--json'];

  const output = await new Promise((done) => execFile(process.execPath, args, (_, stdout) => done(stdout)));
  await rm(rootDir, { recursive: true });

  const { testResults, numTotalTests } = JSON.parse(output);
  expect(numTotalTests).toBe(5);
  expect(testResults).toMatchObject([
    { status: 'passed' },
    { status: 'failed', message: expect.stringMatching(/^(?=.*late rejection)(?=.*late exception)/s) },
    { status: 'failed', message: expect.stringMatching(/Exceeded timeout of 10 ms.*Expected/s) },
    { status: 'passed' },
  ]);
});
