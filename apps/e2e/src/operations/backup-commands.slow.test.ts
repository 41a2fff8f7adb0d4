import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { freePort, runningDatabaseUrl } from '@sortie/local-servers';
import { eventually, makeTestFolder } from '@sortie/testing';
import pg from 'pg';
import { checkedClient } from '@sortie/harness/client';
import { BIN, useSortieCommand } from '@sortie/harness/sortie-command';

// The built commands on the data folders of `sortie up`, as an operator runs them. One story, in order.

const TIMEOUT_MS = 300_000;

const sortie = useSortieCommand();
let root, port, original;
const at = (...names) => join(root, ...names);
const read = (...names) => JSON.parse(readFileSync(at(...names), 'utf8'));
const admin = (folder, args, settings, options) =>
  sortie(['admin', ...args], { SVC_DATA_DIR: at(folder), TMPDIR: root, ...settings }, options);

beforeAll(async () => ([root, port] = [await makeTestFolder(), await freePort()]));
afterAll(() => rm(root, { recursive: true, force: true }));

async function up(folder) {
  const command = sortie(['up', '--no-demo'], { SVC_DATA_DIR: at(folder), SVC_PORT: String(port) });
  const isReady = async () => expect((await fetch(`http://127.0.0.1:${port}/readyz`)).ok).toBe(true);
  // If it ends instead, the failure shows what it said.
  expect(await Promise.race([eventually(isReady, 120), command.ended])).toBeUndefined();
  return { api: checkedClient(read(folder, 'credentials.json')), stop: command.stop };
}

async function expectOriginalIn(folder) {
  const { api, stop } = await up(folder);
  expect((await api.targets.list()).targets).toEqual([expect.objectContaining({ id: original.targetId })]);
  expect((await api.runners.list()).runners).toEqual([expect.objectContaining({ id: original.runnerId })]);
  // The guard sees the address only once the credentials have been decrypted.
  expect((await api.integrations.test({ id: original.webhookId })).error).toContain('SVC_OUTBOUND_ALLOW');
  await stop();
}

test(
  'a folder is backed up while Sortie runs in it, but not restored into',
  async () => {
    const { api, stop } = await up('first');
    const { target } = await api.targets.create({ domain: 'app.example' });
    const webhook = await api.integrations.create({
      provider: 'webhook',
      name: 'Refused',
      credentials: { url: `https://127.0.0.1:${port}` },
      enabledEvents: ['report.ready'],
    });
    original = { ...read('first', 'state.json'), targetId: target.id, webhookId: webhook.id };

    expect(await admin('first', ['backup', at('running.tar')]).ended).toEqual({
      code: 0,
      stdout: '',
      stderr: expect.stringContaining(`Keep a copy of encryptionKey in ${at('first', 'state.json')}`),
    });
    expect(await admin('first', ['restore', '--replace', at('running.tar')]).ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('is already using'),
    });
    await stop();
  },
  TIMEOUT_MS,
);

test(
  'a stopped folder goes through a pipe into a new one, which needs the key once',
  async () => {
    expect(await admin('.data', ['restore', at('running.tar')]).ended).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('state.json, as encryptionKey'),
    });
    expect(existsSync(at('.data'))).toBe(false);

    const pipe = `SVC_DATA_DIR=first "$0" "$1" admin backup - |
      SVC_DATA_DIR=.data SVC_ENCRYPTION_KEY="$2" "$0" "$1" admin restore -`;
    await promisify(execFile)('sh', ['-c', pipe, process.execPath, BIN, original.encryptionKey], {
      cwd: root,
      env: { PATH: process.env.PATH },
    });
    expect(read('.data', 'state.json').encryptionKey).toBe(original.encryptionKey);
    expect(readFileSync(at('.data', '.gitignore'), 'utf8')).toBe('*\n');
    await expectOriginalIn('.data');
  },
  TIMEOUT_MS,
);

test(
  "a restore that is killed leaves another installation's data whole, and can be run again",
  async () => {
    const other = await up('third');
    await other.api.targets.create({ domain: 'other.example' });
    await other.stop();

    const restore = () =>
      admin('third', ['restore', '--replace', at('running.tar')], {
        SVC_ENCRYPTION_KEY: original.encryptionKey,
      });
    const killed = restore();
    await eventually(async () => {
      const drafts = await query('third', 'postgres', `SELECT FROM pg_database WHERE datname ~ 'restoring'`);
      expect(drafts.length).toBeGreaterThan(1);
    }, 120);
    await killed.stop('SIGKILL');
    expect(await query('third', 'sortie_scan_orchestrator', 'SELECT domain FROM targets')).toEqual([
      { domain: 'other.example' },
    ]);

    expect(await restore().ended).toMatchObject({ code: 0 });
    await expectOriginalIn('third');
  },
  TIMEOUT_MS,
);

async function query(folder, database, sql) {
  const client = new pg.Client((await runningDatabaseUrl(at(folder))).replace(/\w+$/, database));
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}
