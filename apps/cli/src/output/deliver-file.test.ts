import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { afterEach, expect, it, jest } from '@jest/globals';
import { deliverFile } from './deliver-file.js';

afterEach(() => {
  jest.restoreAllMocks();
  syncBuiltinESMExports();
});

async function printed(text, format, env, isFile = false) {
  jest.spyOn(fs, 'fstatSync').mockReturnValue({ isFile: () => isFile });
  syncBuiltinESMExports();
  jest.replaceProperty(process, 'env', env);
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  const { isTTY } = process.stdout;
  process.stdout.isTTY = false;
  await deliverFile({}, format, async () => new Blob([text])).finally(() => (process.stdout.isTTY = isTTY));
  return String(write.mock.lastCall[0]);
}

const CSV = '\uFEFFtitle\r\n"a\n::add-mask::b ##vso[task.complete]"\r\n';

it.each(['GITHUB_ACTIONS', 'TF_BUILD'])('gives a log no command to obey, where %s is set', async (name) => {
  const env = { [name]: 'true' };
  expect(await printed(CSV, 'csv', env)).toBe('\uFEFFtitle\r\n"a\n: :add-mask::b ## vso[task.complete]"\r\n');

  const json = await printed('{"title":"##[error]"}', 'sarif', env);
  expect(json).not.toContain('##[');
  expect(JSON.parse(json)).toEqual({ title: '##[error]' });
});

it('gives the exact bytes to a file, and to a pipe outside CI', async () => {
  expect(await printed(CSV, 'csv', { GITHUB_ACTIONS: 'true' }, true)).toBe(CSV);
  expect(await printed(CSV, 'csv', {})).toBe(CSV);
});
