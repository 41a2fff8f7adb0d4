import {
  closeSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { makeTestFolder } from '@sortie/testing';
import { rotateLogs } from './rotate-logs.js';

let folder;
beforeEach(async () => {
  folder = await makeTestFolder();
});
afterEach(() => rmSync(folder, { recursive: true }));

const contents = () =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

test('only a full log is rotated, and it replaces the one before', async () => {
  const files = {
    'nats.log': 'short',
    'redis.log': 'long enough',
    'redis.previous.log': 'older, and longer still',
    notes: 'long enough',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  await rotateLogs(folder, 5);

  expect(contents()).toEqual({ ...files, 'redis.log': '', 'redis.previous.log': 'long enough' });
});

test('a writer that keeps its log open loses no line, and the copy is as private', async () => {
  const log = openSync(join(folder, 'sortie.log'), 'a', 0o600);
  let written = '';
  const write = (line) => {
    writeSync(log, line);
    written += line;
  };
  write('early\n'.repeat(500_000));

  const writing = setInterval(() => write(`${written.length}\n`));
  await rotateLogs(folder, 5);
  clearInterval(writing);
  write('late\n');
  closeSync(log);

  const { 'sortie.log': current, 'sortie.previous.log': previous } = contents();
  expect([current, previous + current === written]).toEqual(['late\n', true]);
  expect(statSync(join(folder, 'sortie.previous.log')).mode & 0o777).toBe(0o600);
});
