import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { findPostgresTool } from './postgres-tools.js';

let root;
const foldersOf = (...names) => names.map((name) => join(root, String(name)));

beforeAll(async () => {
  root = await mkdtemp(join(tmpdir(), 'sortie-tools-'));
  for (const name of [14, 15, 16, 17, 'broken']) {
    const [folder] = foldersOf(name);
    const script = name === 'broken' ? 'exit 1' : `echo 'pg_dump (PostgreSQL) ${name}.2'`;
    await mkdir(folder);
    await writeFile(join(folder, 'pg_dump'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
});
afterAll(() => rm(root, { recursive: true }));

test.each([
  [[17, 'broken', 15, 14], 15],
  [[14, 17, 16], 16],
])('among %j, a server of version 15 gets %i', async (installed, major) => {
  expect(await findPostgresTool('pg_dump', 15, foldersOf(...installed))).toEqual({
    path: join(root, String(major), 'pg_dump'),
    major,
  });
});

test.each([
  [[14], 'only 14'],
  [['broken'], 'none'],
])('with %j it says what to install', async (installed, has) => {
  await expect(findPostgresTool('pg_dump', 15, foldersOf(...installed))).rejects.toThrow(
    `This needs pg_dump 15 or later, and this machine has ${has}: install`,
  );
});
