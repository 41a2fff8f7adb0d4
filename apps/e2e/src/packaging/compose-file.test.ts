import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { condaProgram } from '@sortie/testing';
import { describeStage } from './compose/dockerfile.js';
import { ComposeProject, makeSecrets, REPOSITORY } from './compose/project.js';
import { runProgram } from './compose/run-program.js';

const dockerCompose = await condaProgram('docker-compose');
const actionlint = await condaProgram('actionlint');

/** Documented settings that compose decides itself, or that belong to something that it does not run. */
const NOT_FROM_ENV_FILE =
  /^SVC_(URL|API_KEY|ENROLLMENT_TOKEN|DATA_DIR|READY_FILE|CHROMIUM_PATH|HOST|PORT|METRICS_\w+|(DATABASE|REDIS|NATS)_URL|RUNNER_(SPOOL_DIR|ALLOWED_IMAGES|CONTAINER_\w+))$/;

/** The variables in the first column of the manual's tables. */
function documentedSettings() {
  const cells = readFileSync(join(REPOSITORY, 'docs/reference/settings.md'), 'utf8').match(
    /^\| `SVC_[^|]+/gm,
  );
  return [...new Set(cells.flatMap((cell) => cell.match(/SVC_\w+/g)))];
}

(dockerCompose ? describe : describe.skip)('docker-compose.yml', () => {
  const projects = [];
  let secrets, services, networks;

  async function newProject(files) {
    projects.push(await ComposeProject.create([dockerCompose], files));
    return projects.at(-1);
  }
  const namesOf = (matches) =>
    Object.keys(services)
      .filter((name) => matches(services[name]))
      .sort();

  beforeAll(async () => {
    const project = await newProject();
    secrets = project.secrets;
    ({ services, networks } = await project.resolve());
  });
  afterAll(() => Promise.all(projects.map((project) => project.remove())));

  test('starts the services and their servers, and the runner and admin only when asked', () => {
    expect(namesOf(({ profiles }) => !profiles)).toEqual(
      [...SERVICE_NAMES, 'databases', 'nats', 'postgres', 'redis'].sort(),
    );
    expect(namesOf(({ profiles }) => profiles)).toEqual(['admin', 'runner']);
    expect(namesOf(({ restart }) => !restart)).toEqual(['admin', 'databases']);
    expect(namesOf(({ healthcheck }) => !healthcheck)).toEqual(['admin', 'databases', 'runner']);
  });

  test('publishes only the gateway, on loopback', () => {
    expect(namesOf(({ ports }) => ports)).toEqual(['gateway']);
    expect(services.gateway.ports).toMatchObject([{ host_ip: '127.0.0.1', published: '8080', target: 8080 }]);
  });

  test('gives a way out only to those that need one, and outsiders only what they come for', () => {
    const on = (network) => namesOf((service) => network in service.networks);
    const hasWayOut = (service) => Object.keys(service.networks).some((name) => !networks[name].internal);

    expect(namesOf(hasWayOut)).toEqual(['gateway', 'notifier', 'runner']);
    expect(on('backend')).not.toContain('runner');
    expect(on('events')).toEqual(['nats']);
    expect(on('metrics')).toEqual(SERVICE_NAMES.toSorted());
  });

  test('confines every container, and limits its log', () => {
    for (const service of Object.values(services)) {
      expect(service).toMatchObject({
        read_only: true,
        cap_drop: ['ALL'],
        security_opt: ['no-new-privileges:true'],
      });
      expect(service.user ?? describeStage(service.build.target).user).toMatch(
        /^(1000:1000|postgres|redis)$/,
      );
    }
    expect(namesOf(({ logging }) => !logging.options?.['max-size'])).toEqual(['admin']);
    expect(services.admin.logging.driver).toBe('none');
  });

  test('gives each secret only to those that need it', () => {
    const holdersOf = (secret) => namesOf((service) => JSON.stringify(service).includes(secret));
    const ownPasswords = SERVICE_NAMES.flatMap((name) => {
      const upper = name.toUpperCase().replace('-', '_');
      return [
        [`POSTGRES_${upper}_PASSWORD`, [name, 'databases'].sort()],
        [`NATS_${upper}_PASSWORD`, [name, 'nats'].sort()],
      ];
    });

    expect(
      Object.fromEntries(Object.entries(secrets).map(([name, value]) => [name, holdersOf(value)])),
    ).toEqual({
      ...Object.fromEntries(ownPasswords),
      SVC_ADMIN_TOKEN: ['admin', 'gateway'],
      SVC_JOB_TOKEN_SECRET: ['scan-orchestrator'],
      SVC_ENCRYPTION_KEY: ['admin', 'notifier'],
      POSTGRES_PASSWORD: ['admin', 'databases', 'postgres'],
      REDIS_PASSWORD: [...SERVICE_NAMES, 'admin', 'redis'].sort(),
      NATS_ADMIN_PASSWORD: ['admin', 'nats'],
      NATS_CONSUMER_PASSWORD: ['nats'],
    });
  });

  test('has no default for any secret, and names the command that makes them', async () => {
    const text = readFileSync(join(REPOSITORY, 'docker-compose.yml'), 'utf8');
    const uses = [...text.matchAll(/\$\{?(\w+)(:\?)?/g)].filter(([, name]) => name in secrets);
    const project = await newProject();
    await project.set({ SVC_ENCRYPTION_KEY: '' });

    expect(uses.filter(([, , isRequired]) => !isRequired)).toEqual([]);
    await expect(project.resolve()).rejects.toThrow(
      /SVC_ENCRYPTION_KEY.*run sh infra\/compose\/make-secrets\.sh/,
    );
  });

  test('has connections for three replicas of everything, and for the admin', () => {
    const limit = Number(/max_connections=(\d+)/.exec(services.postgres.command.join(' '))[1]);
    const pools = SERVICE_NAMES.map((name) => Number(services[name].environment.SVC_DATABASE_POOL_SIZE));

    expect(3 * pools.reduce((sum, size) => sum + size) + 2 * SERVICE_NAMES.length).toBeLessThan(limit);
  });

  test("gives the admin the server's own pg_dump", () => {
    expect(describeStage(services.admin.build.target).image).toBe(services.postgres.image);
  });

  test('passes on every documented setting from .env', async () => {
    const names = documentedSettings().filter((name) => !NOT_FROM_ENV_FILE.test(name));
    const project = await newProject();
    await project.set(Object.fromEntries(names.map((name) => [name, `own-${name}`])));
    const environments = Object.values((await project.resolve()).services).map(
      ({ environment }) => environment,
    );

    expect(names).toContain('SVC_SMTP_URL');
    expect(names.filter((name) => !environments.some((env) => env[name] === `own-${name}`))).toEqual([]);
  });

  test('can publish a port for each gateway, and NATS for consumers on the host', async () => {
    const project = await newProject(['infra/compose/publish-nats.yml']);
    await project.set({ SVC_PORT: '8080-8081' });
    const { services: changed, networks: opened } = await project.resolve();

    expect(changed.gateway.ports).toMatchObject([{ published: '8080-8081', target: 8080 }]);
    expect(changed.gateway.environment.SVC_PORT).toBe('8080');
    expect(changed.nats.ports).toMatchObject([{ host_ip: '127.0.0.1', published: '4222' }]);
    expect(opened.events.internal).toBeFalsy();
  });

  test('can give a way out to those that download the feeds', async () => {
    const project = await newProject(['infra/compose/download-feeds.yml']);
    const { findings, admin } = (await project.resolve()).services;

    expect(Object.keys(findings.networks).sort()).toEqual(['backend', 'metrics', 'outbound']);
    expect(Object.keys(admin.networks).sort()).toEqual(['backend', 'outbound']);
  });

  test('gets secrets that differ, in a private file whose values are never changed', async () => {
    const { envFile } = await newProject();
    const own = [
      '# Ours',
      'export SVC_ADMIN_TOKEN = "mine"\r',
      'REDIS_PASSWORD=""',
      '#POSTGRES_PASSWORD=x',
      'SVC_ENCRYPTION_KEY=kept',
    ].join('\n');
    const file = `${envFile} of ours`;
    writeFileSync(file, own, { mode: 0o644 });

    await makeSecrets(file);
    const once = readFileSync(file, 'utf8');
    const said = await makeSecrets(file);

    expect(once.startsWith(`${own}\n`)).toBe(true);
    expect(Object.keys(parseEnv(once.slice(own.length))).sort()).toEqual(
      Object.keys(secrets)
        .filter((name) => !['SVC_ADMIN_TOKEN', 'SVC_ENCRYPTION_KEY'].includes(name))
        .sort(),
    );
    expect(readFileSync(file, 'utf8')).toBe(once);
    expect(said.toString()).toContain('has every secret already');
    for (const path of [envFile, file]) expect(statSync(path).mode & 0o777).toBe(0o600);
    expect(new Set(Object.values(secrets)).size).toBe(Object.keys(secrets).length);
    for (const value of Object.values(secrets)) expect(value).toMatch(/^s[\da-f]{64}$/);
  });
});

(actionlint ? test : test.skip)('the GitHub workflows pass actionlint', async () => {
  const folder = join(REPOSITORY, '.github/workflows');
  const problems = await runProgram([actionlint, ...readdirSync(folder)], { cwd: folder });

  expect(problems.toString()).toBe('');
});
