import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, beforeEach } from '@jest/globals';
import { LogCapture, makeTestFolder, startTestServers, TestClock } from '@sortie/testing';
import { startService } from '../start-service.js';

/** Starts bare services on real servers. Each test has its own database and migrations folder. */
export function useServices() {
  const rig = { clock: new TestClock(), logs: new LogCapture() };
  const running = [];
  let folder, databaseUrl;
  let testCount = 0;

  beforeAll(async () => {
    rig.servers = await startTestServers();
  });
  beforeEach(async () => {
    folder = await makeTestFolder();
    databaseUrl = `${rig.servers.databaseUrl}${++testCount}`;
  });
  afterEach(async () => {
    await Promise.all(running.splice(0).map((service) => service.stop()));
    await rm(folder, { recursive: true });
  });
  afterAll(() => rig.servers.stop());

  rig.writeMigration = async (name, sql) => {
    await mkdir(join(folder, name), { recursive: true });
    await writeFile(join(folder, name, 'migration.sql'), sql);
  };

  rig.start = async (setUp = () => undefined, settings = {}, rewrites = []) => {
    let runtime;
    const service = await startService(
      { name: 'findings', migrations: pathToFileURL(`${folder}/`), rewrites },
      {
        env: { ...rig.servers.env, SVC_DATABASE_URL: databaseUrl, ...settings },
        clock: rig.clock,
        logDestination: rig.logs,
      },
      async (started) => setUp((runtime = started)),
    );
    running.push(service);
    return { ...runtime, stop: service.stop };
  };
  return rig;
}

/** A transaction with the shape of Prisma's, which the kit's tests have no generated client for. */
export async function transact({ pool }, work, ending = 'COMMIT') {
  const client = await pool.connect();
  const query = (strings, values) =>
    client.query(
      strings.reduce((sql, part, index) => `${sql}$${index}${part}`),
      values,
    );
  try {
    await client.query('BEGIN');
    await work({ $executeRaw: async (strings, ...values) => (await query(strings, values)).rowCount });
    await client.query(ending);
  } finally {
    client.release();
  }
}
