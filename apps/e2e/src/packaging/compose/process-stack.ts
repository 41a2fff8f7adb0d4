import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { SERVICE_NAMES } from '@sortie/contracts';
import { startDemoTarget } from '@sortie/demo-target';
import { findExecutables, freePort } from '@sortie/local-servers';
import { eventually, startTestServers } from '@sortie/testing';
import pg from 'pg';
import { describeStage } from './dockerfile.js';
import { runProgram } from './run-program.js';

const LOOPBACK = '127.0.0.1';
const APPS = [...SERVICE_NAMES, 'runner'];
const IS_READY = /"msg":"Started"|Server is ready|Ready to accept connections|Allowing an engine/;
const PATH = [dirname(process.execPath), process.env.PATH, '/usr/sbin'].join(delimiter);

/**
 * Runs a compose project as processes on loopback, each with the command and the environment that its container would
 * have. Only addresses and paths are changed, and PostgreSQL is the tests' own, with compose's superuser.
 */
export class ProcessStack {
  #processes = [];
  #stopped = [];
  #started = new Map();
  #ports = {};

  /**
   * @param appOf Gives the folder that stands for /app in a service's image.
   * @param user The `uid` and `gid` that the images' programs run as.
   */
  constructor(project, { appOf, user = {} }) {
    Object.assign(this, { project, appOf, user });
  }

  /** `docker compose up --wait`, with so many replicas of the seven services. Gives each gateway's origin. */
  async up(replicas = 1) {
    await this.#prepare();
    // One by one, since on a busy machine seven at once miss the deadlines for connecting.
    for (let replica = 0; replica < replicas; replica++)
      for (const name of SERVICE_NAMES) await this.#start(name, replica);
    return this.#processes
      .filter(({ name }) => name === 'gateway')
      .map(({ env }) => `http://${LOOPBACK}:${env.SVC_PORT}`);
  }

  /** Starts the runner, and gives the URL of something for it to scan. */
  async upRunner() {
    await this.#prepare();
    await this.#start('runner');
    // On one port throughout, since a restored target still names it.
    this.demoPort ??= await freePort();
    this.demo ??= await startDemoTarget({ port: this.demoPort });
    return this.demo.url;
  }

  /** `docker compose run`. */
  async run(name, args, { input, env } = {}) {
    await this.#prepare();
    await this.#startDependencies(name);
    const { command, ...options } = await this.#containerOf(name, { args });
    return runProgram(command, { ...options, env: { ...options.env, ...env }, input });
  }

  /** Stops the services and the runner, and gives their exit codes. */
  async stop() {
    const apps = this.#processes.filter(({ name }) => APPS.includes(name));
    for (const { key } of apps) this.#started.delete(key);
    this.#processes = this.#processes.filter((running) => !apps.includes(running));
    this.#stopped.push(...apps);
    return Promise.all(apps.map(async (app) => ({ name: app.name, code: await end(app) })));
  }

  /** `docker compose down --volumes`. */
  async destroy() {
    await this.stop();
    await Promise.all([...this.#processes.splice(0).map(end), this.servers?.stop(), this.demo?.close()]);
    if (this.volumes) rmSync(this.volumes, { recursive: true });
    this.#started.clear();
    this.servers = this.demo = this.volumes = undefined;
  }

  natsAddress() {
    return `${LOOPBACK}:${this.#ports[4222]}`;
  }

  logs() {
    return [...this.#stopped, ...this.#processes].map(({ output }) => output).join('');
  }

  /** The URL that a service is given for PostgreSQL, as it is reached from here. */
  async databaseUrlOf(name) {
    return (await this.#containerOf(name)).env.SVC_DATABASE_URL;
  }

  async #prepare() {
    this.services = (await this.project.resolve()).services;
    if (this.servers) return;

    // Not a test folder, which only its owner may enter.
    this.volumes = mkdtempSync(join(tmpdir(), 'sortie-volumes-'));
    chmodSync(this.volumes, 0o711);
    this.servers = await startTestServers();
    const server = new URL('/postgres', this.servers.databaseUrl);
    this.#ports = {
      5432: server.port,
      6379: await freePort(),
      4222: await freePort(),
      8080: await freePort(),
    };

    const client = new pg.Client(server.href);
    await client.connect();
    const password = pg.escapeLiteral(this.services.postgres.environment.POSTGRES_PASSWORD);
    await client
      .query(`CREATE ROLE postgres SUPERUSER LOGIN PASSWORD ${password}`)
      .finally(() => client.end());
    this.#started.set('postgres 0', Promise.resolve());
  }

  #startDependencies(name) {
    return Promise.all(Object.keys(this.services[name].depends_on ?? {}).map((other) => this.#start(other)));
  }

  #start(name, replica = 0) {
    const key = `${name} ${replica}`;
    if (!this.#started.has(key)) this.#started.set(key, this.#launch(name, replica, key));
    return this.#started.get(key);
  }

  async #launch(name, replica, key) {
    await this.#startDependencies(name);
    const { restart, healthcheck } = this.services[name];
    const { command, ...options } = await this.#containerOf(name, { replica });
    if (!restart) return runProgram(command, options);

    const child = spawn(command[0], command.slice(1), options);
    const running = { name, key, child, env: options.env, output: '', closed: once(child, 'close') };
    this.#processes.push(running);
    await new Promise((resolve, reject) => {
      const read = (text) => IS_READY.test((running.output += text)) && resolve();
      for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', read);
      running.closed.then(() => reject(new Error(`${name} did not start:\n${running.output}`)), reject);
    });

    // NATS's check is a program of its image.
    if (!healthcheck || name === 'nats') return;
    const [kind, ...check] = healthcheck.test;
    const shellCheck = ['sh', '-c', check[0].replace('redis-cli', `redis-cli -p ${this.#ports[6379]}`)];
    return eventually(() => runProgram(kind === 'CMD' ? check : shellCheck, options));
  }

  async #containerOf(name, { args, replica = 0 } = {}) {
    const service = this.services[name];
    const image = service.build ? describeStage(service.build.target, service.build.args) : {};
    const isApp = Boolean(service.build?.args);
    const mounts = { ...this.#mountsOf(name), ...(isApp && { '/app': this.appOf(name) }) };
    const localise = (text) => this.#withLocalAddresses(withLocalPath(text, mounts));

    const env = Object.fromEntries(
      Object.entries({ ...image.env, ...service.environment }).map(([key, value]) => [key, localise(value)]),
    );
    if (env.PGHOST) env.PGHOST = LOOPBACK;
    if (env.SVC_METRICS_PORT) env.SVC_METRICS_PORT = String(await freePort());
    if (env.SVC_PORT && replica > 0) env.SVC_PORT = String(await freePort());

    const [program, ...rest] = [
      ...(service.entrypoint ?? image.entrypoint ?? []),
      ...(args ?? service.command ?? image.command ?? []),
      ...(name === 'redis' ? ['--bind', LOOPBACK, '--port', '6379'] : []),
    ].map(localise);
    return {
      command: [program === 'node' ? process.execPath : findExecutables([program])[0], ...rest],
      cwd: localise(image.workdir ?? this.volumes),
      env: { PATH, TMPDIR: mounts['/tmp'], ...env },
      ...(isApp && this.user),
    };
  }

  /** The folder or file here for each path at which the container mounts one. */
  #mountsOf(name) {
    const { volumes = [], tmpfs = [] } = this.services[name];
    const mounts = [...volumes, ...tmpfs.map((mount) => ({ target: mount.split(':')[0] }))];
    return Object.fromEntries(
      mounts.map(({ type, source, target }) => {
        if (type === 'bind') return [target, source];
        const folder = join(this.volumes, name + target.replaceAll('/', '-'));
        if (mkdirSync(folder, { recursive: true, mode: 0o700 }) && this.user.uid)
          chownSync(folder, this.user.uid, this.user.gid);
        return [target, folder];
      }),
    );
  }

  #withLocalAddresses(text) {
    if (text === '0.0.0.0') return LOOPBACK;
    if (/^\d+$/.test(text)) return String(this.#ports[text] ?? text);
    return text.replace(
      /\b(?:postgres|redis|nats|gateway):(\d{4})\b/,
      (_, port) => `${LOOPBACK}:${this.#ports[port]}`,
    );
  }
}

function withLocalPath(text, mounts) {
  const target = Object.keys(mounts).find((path) => text === path || text.startsWith(`${path}/`));
  return target ? mounts[target] + text.slice(target.length) : text;
}

async function end({ child, closed }) {
  child.kill('SIGTERM');
  const [code] = await closed;
  return code;
}
