import { execFile } from 'node:child_process';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { freePort } from '@sortie/local-servers';
import { databaseUrlOf } from '@sortie/service-kit';
import { eventually } from '@sortie/testing';
import pg from 'pg';

const REPLICAS = 2;
const PROCESSES = REPLICAS * SERVICE_NAMES.length;

/** Only a failing run waits this long for anything. */
export const TIMEOUT_SECONDS = 300;

const portsFrom = (first, length) =>
  Array.from({ length }, (_, index) => `http://127.0.0.1:${first + index}`);

/** A real `sortie up --split --replicas 2`, on private servers in a folder of its own. */
export class Installation {
  static async start(sortie, dataDir, settings) {
    const port = await freePort(REPLICAS + PROCESSES);
    const command = sortie(['up', '--split', '--replicas', String(REPLICAS), '--no-demo'], {
      SVC_DATA_DIR: dataDir,
      SVC_PORT: String(port),
      SVC_METRICS_PORT: String(port + REPLICAS),
      ...settings,
    });
    const installation = new Installation(command, dataDir, port);
    await Promise.race([
      installation.untilRecovered(),
      command.ended.then(({ stderr }) => Promise.reject(new Error(`sortie up ended: ${stderr}`))),
    ]);
    installation.credentials = JSON.parse(await installation.#read('credentials.json'));
    return installation;
  }

  constructor(command, dataDir, port) {
    Object.assign(this, { command, dataDir });
    this.gateways = portsFrom(port, REPLICAS);
    this.privatePorts = portsFrom(port + REPLICAS, PROCESSES);
  }

  #read(...path) {
    return readFile(join(this.dataDir, ...path), 'utf8');
  }

  replicasOf(service) {
    return Array.from({ length: REPLICAS }, (_, index) =>
      index === 0 ? service : `${service}-${index + 1}`,
    );
  }

  async pids() {
    return JSON.parse(await this.#read('pids.json'));
  }

  /** Waits for it to be running. A pid that is no child of this `sortie up` may be anybody's by now, and is never given. */
  pidOf(name) {
    return eventually(async () => {
      const pid = (await this.pids())[name];
      expect(await childrenOf(this.command.pid)).toContain(pid);
      return pid;
    }, TIMEOUT_SECONDS);
  }

  /** Until every replica says that it is ready. */
  async untilRecovered() {
    for (const origin of [...this.privatePorts, ...this.gateways]) {
      await eventually(async () => {
        const response = await fetch(`${origin}/readyz`);
        expect({ status: response.status, body: await response.text() }).toMatchObject({ status: 200 });
      }, TIMEOUT_SECONDS);
    }
  }

  /** `sortie up` publishes only NATS's address, so the others are read from the servers' own files. */
  async redisUrl() {
    const [, port] = /^port (\d+)$/m.exec(await this.#read('redis', 'redis.conf'));
    return `redis://:${(await this.#read('redis', 'password')).trim()}@127.0.0.1:${port}`;
  }

  async sql(service, text, values) {
    const [, port] = /"--port=(\d+)"/.exec(await this.#read('postgres', 'data', 'postmaster.opts'));
    const password = (await this.#read('postgres', 'password')).trim();
    const client = new pg.Client(
      databaseUrlOf(`postgresql://sortie:${password}@127.0.0.1:${port}/sortie`, service),
    );
    client.on('error', () => undefined);
    try {
      await client.connect();
      return (await client.query(text, values)).rows;
    } finally {
      await client.end();
    }
  }

  /** Every line that the services and the runner have written. */
  async logLines() {
    const names = (await readdir(join(this.dataDir, 'logs'))).filter((name) => name.startsWith('sortie.'));
    const texts = await Promise.all(names.map((name) => this.#read('logs', name)));
    return texts.flatMap((text) => text.split('\n').filter(Boolean));
  }
}

/** Those that are still alive. */
export async function childrenOf(parent) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,stat=']);
  return stdout
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, ppid, state]) => Number(ppid) === parent && !state.startsWith('Z'))
    .map(([pid]) => Number(pid));
}
