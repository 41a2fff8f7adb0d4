import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startTestServers } from '@sortie/testing';
import { beginAtOneInstant } from './one-instant.js';
import { connect, urlOf, valuesOf, withConnection } from './postgres.js';

const NAMES = ['caller', 'callee'];

let servers;
const connectToAll = () => Promise.all(NAMES.map((name) => connect(urlOf(servers.databaseUrl, name))));

beforeAll(async () => {
  servers = await startTestServers();
  const run = (name, sql) => withConnection(urlOf(servers.databaseUrl, name), (client) => client.query(sql));
  for (const name of NAMES) {
    await run('postgres', `CREATE DATABASE ${name}`);
    await run(name, 'CREATE TABLE a AS SELECT 0 AS count; CREATE TABLE b AS SELECT 0 AS count');
  }
});
afterAll(() => servers.stop());

/** Like a service that calls another inside a transaction, and takes its tables out of alphabetical order. */
async function writeUntil(stopped) {
  const [caller, callee] = await connectToAll();
  while (!stopped.aborted) {
    await caller.query('BEGIN; UPDATE b SET count = count + 1');
    await callee.query('UPDATE a SET count = count + 1');
    await caller.query('UPDATE a SET count = count + 1; COMMIT');
  }
  await Promise.all([caller.end(), callee.end()]);
}

test.each([
  ['between commits', undefined, 20],
  ['under locks', 0, 3],
])(
  'snapshots taken %s are of one instant, and no writer fails or stays blocked',
  async (_, tries, rounds) => {
    const stopping = new AbortController();
    const writing = writeUntil(stopping.signal);
    const clients = await connectToAll();
    const countIn = async (client) => Number(await valuesOf(client, 'TABLE a'));

    for (let round = 0; round < rounds; round++) {
      await beginAtOneInstant(clients, stopping.signal, tries);
      const first = await countIn(clients[0]);
      // The writer must get well ahead while the snapshots are held, or this would wait for ever.
      await withConnection(urlOf(servers.databaseUrl, 'caller'), async (outsider) => {
        while ((await countIn(outsider)) < first + 3);
      });
      expect([first, first + 1]).toContain(await countIn(clients[1]));
      for (const client of clients) await client.query('SELECT pg_export_snapshot(); COMMIT');
    }

    stopping.abort();
    await Promise.all([writing, ...clients.map((client) => client.end())]);
  },
);
