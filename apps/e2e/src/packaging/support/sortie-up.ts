import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, expect } from '@jest/globals';
import { freePort } from '@sortie/local-servers';
import { eventually, makeTestFolder } from '@sortie/testing';
import { checkedClient } from '@sortie/harness/client';
import { useSortieCommand } from '@sortie/harness/sortie-command';

/** `sortie up` on a new port for each test, in a data folder that lasts until another is taken. */
export function useSortieUp() {
  const sortie = useSortieCommand();
  const read = (name) => JSON.parse(readFileSync(join(own.dataDir, name), 'utf8'));
  const own = {
    folders: [],
    async takeNewFolder() {
      own.folders.push((own.dataDir = await makeTestFolder()));
    },
    up: (args = [], settings = {}) =>
      sortie(['up', ...args], { SVC_DATA_DIR: own.dataDir, SVC_PORT: String(own.port), ...settings }),
    /** Reads the files at the first 200, as a script would. */
    async untilReady() {
      await eventually(async () =>
        expect((await fetch(`http://127.0.0.1:${own.port}/readyz`)).status).toBe(200),
      );
      const credentials = read('credentials.json');
      return { credentials, pids: read('pids.json'), api: checkedClient(credentials) };
    },
  };
  beforeEach(async () => {
    own.port = await freePort();
  });
  afterAll(() => own.folders.forEach((folder) => rmSync(folder, { recursive: true, force: true })));
  return own;
}
