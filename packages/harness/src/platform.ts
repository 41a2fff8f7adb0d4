import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { freePort } from '@sortie/local-servers';
import { databaseUrlOf, newSecret } from '@sortie/service-kit';
import { countUnhandledEvents, eventually, LogCapture, startTestServers, TestClock } from '@sortie/testing';
import { Redis } from 'ioredis';
import pg from 'pg';
// eslint-disable-next-line no-restricted-imports -- as a dependency it would close a circle, through the services' tests
import { startService } from '../../../apps/standalone/dist/index.js';
import { Account } from './account.js';
import { checkedClient } from './client.js';
import { copyTemplateDatabases } from './template-databases.js';

export const IMAGE_DIGEST = `sha256:${'ab'.repeat(32)}`;
/** For files that wait for sweeps without moving the clock, which starts one. It keeps a tenth of a core busy. */
export const QUICK_SWEEPS = { SVC_SWEEP_SECONDS: '0.1' };

/** What a scan needs. Each further service costs every file that starts it. */
const CORE_SERVICES = ['gateway', 'scan-orchestrator', 'findings'];

/** The core services and those in `also`, on empty servers and databases, for one file. `settings` may be a function. */
export function usePlatform(settings = {}, { also = [] } = {}) {
  const platform = new Platform([...new Set([...CORE_SERVICES, ...also])]);
  beforeAll(async () => platform.start(typeof settings === 'function' ? await settings() : settings));
  afterAll(() => platform.stop());
  // A 500 or a parked message fails the test that caused it, even one that never looked at the reply.
  afterEach(() => expect(platform.logs.lines.splice(0).filter(({ level }) => level === 'error')).toEqual([]));
  return platform;
}

class Platform {
  clock = new TestClock();
  logs = new LogCapture();
  adminToken = newSecret();
  #services = new Map();
  #replicas = [];
  #pools = new Map();

  constructor(serviceNames) {
    this.serviceNames = serviceNames;
  }

  async start(settings) {
    this.servers = await startTestServers();
    await copyTemplateDatabases(this.servers, this.serviceNames);
    const port = await freePort();
    this.origin = `http://127.0.0.1:${port}`;
    this.env = {
      ...this.servers.env,
      SVC_PORT: String(port),
      SVC_ADMIN_TOKEN: this.adminToken,
      SVC_JOB_TOKEN_SECRET: newSecret(),
      SVC_ENCRYPTION_KEY: newSecret(),
      // Never the real service: a test that pages sets its own stand-in.
      SVC_INCIDENT_ALERT_URL: `${this.origin}/no-pager`,
      SVC_SCAN_IMAGE_DIGEST: IMAGE_DIGEST,
      SVC_SWEEP_SECONDS: '1',
      ...settings,
    };
    await this.startServices();
    this.admin = this.client({ token: this.adminToken }).admin;
  }

  async stop() {
    await Promise.all([...this.#services.values(), ...this.#replicas].map((service) => service.stop()));
    await Promise.all([...this.#pools.values()].map((pool) => pool.end()));
    await this.servers?.stop();
  }

  /** Leaves nothing connected to the databases. */
  async stopServices() {
    await Promise.all([...this.#services.keys()].map((name) => this.stopService(name)));
    await Promise.all([...this.#pools.values()].map((pool) => pool.end()));
    this.#pools.clear();
  }

  async startServices() {
    for (const name of this.serviceNames) await this.startService(name);
  }

  /** Loses everything, and leaves empty servers with no service running. */
  async replaceServers() {
    await this.stopServices();
    await this.servers.stop();
    this.servers = await startTestServers();
    Object.assign(this.env, this.servers.env);
  }

  async startService(name, settings = {}) {
    this.#services.set(name, await this.#launch(name, settings));
  }

  async stopService(name) {
    await this.#services.get(name).stop();
    this.#services.delete(name);
  }

  /** A second copy of a service. A gateway's is reached at the origin that this returns. */
  async addReplica(name) {
    const port = await freePort();
    this.#replicas.push(await this.#launch(name, { SVC_PORT: String(port) }));
    return `http://127.0.0.1:${port}`;
  }

  stopReplicas() {
    return Promise.all(this.#replicas.splice(0).map((replica) => replica.stop()));
  }

  #launch(name, settings) {
    // A setting that differs between services is a function of the service's name.
    const env = Object.entries({ ...this.env, ...settings }).map(([key, value]) => [
      key,
      typeof value === 'function' ? value(name) : value,
    ]);
    return startService(name, {
      env: Object.fromEntries(env),
      clock: this.clock,
      logDestination: this.logs,
    });
  }

  client(credentials = {}) {
    return checkedClient({ baseUrl: this.origin, ...credentials });
  }

  /** Tests share a platform and never an account. */
  async newAccount({ rateLimitPerMinute = 1_000_000, ...license } = {}) {
    const { account, apiKey } = await this.admin.createAccount({ name: 'Test', rateLimitPerMinute, license });
    return new Account(this, account.id, apiKey);
  }

  /** A request exactly as given, for what the SDK would not send. */
  async http(method, path, { headers, body, origin = this.origin } = {}) {
    const isRaw = body === undefined || typeof body === 'string' || ArrayBuffer.isView(body);
    const response = await fetch(origin + path, {
      method,
      headers,
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get('content-type')?.includes('json');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  /** Kept open, since PostgreSQL takes far longer to accept a connection than to answer a test's query. */
  #poolOf(service) {
    if (!this.#pools.has(service)) {
      const pool = new pg.Pool({ connectionString: databaseUrlOf(this.servers.databaseUrl, service) });
      // Some tests halt the server.
      this.#pools.set(
        service,
        pool.on('error', () => undefined),
      );
    }
    return this.#pools.get(service);
  }

  async sql(service, text, values) {
    return (await this.#poolOf(service).query(text, values)).rows;
  }

  /** Runs a locking statement in a transaction that stays open. Returns the function that ends it. */
  async holdLock(service, statement) {
    const client = new pg.Client(databaseUrlOf(this.servers.databaseUrl, service));
    await client.connect();
    await client.query(`BEGIN; ${statement}`);
    return () => client.end();
  }

  withRedis(work) {
    const redis = new Redis(this.servers.redisUrl);
    return work(redis).finally(() => redis.disconnect());
  }

  emptyRedis() {
    return this.withRedis((redis) => redis.flushall());
  }

  /** Waits until every event has been relayed, handled and acknowledged. */
  untilQuiet() {
    const lastRelayed = async () => {
      const outboxes = await Promise.all(
        this.serviceNames.map((name) =>
          this.sql(name, 'SELECT count(*) AS added, count(relayed_at) AS relayed FROM kit.outbox'),
        ),
      );
      for (const [{ added, relayed }] of outboxes) expect(relayed).toBe(added);
      return outboxes;
    };
    return eventually(async () => {
      const before = await lastRelayed();
      expect(await countUnhandledEvents(this.servers.natsUrl)).toBe(0);
      // A handler may have added events of its own meanwhile.
      expect(await lastRelayed()).toEqual(before);
    });
  }

  /** Every row of every service's tables, as text, by table. */
  async dump() {
    const tables = {};
    for (const service of this.serviceNames) {
      const rows = await this.sql(
        service,
        `SELECT tablename, query_to_xml(format('SELECT t::text FROM %I.%I t ORDER BY 1', schemaname, tablename), false, false, '')::text AS rows
         FROM pg_tables WHERE schemaname IN ('public', 'kit')`,
      );
      for (const { tablename, rows: text } of rows) tables[`${service}.${tablename}`] = text;
    }
    return tables;
  }
}
