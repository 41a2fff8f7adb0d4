import { appendFile, readFile, rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseEnv } from 'node:util';
import { makeTestFolder } from '@sortie/testing';
import { runProgram } from './run-program.js';

export const REPOSITORY = resolve(fileURLToPath(new URL('../../../../..', import.meta.url)));

export const makeSecrets = (file) =>
  runProgram(['sh', join(REPOSITORY, 'infra/compose/make-secrets.sh'), file]);

/** The repository's compose file, under a name and a .env of its own, so that no real installation is touched. */
export class ComposeProject {
  static async create(composeCommand, files = []) {
    const project = new ComposeProject(composeCommand, files, await makeTestFolder());
    await makeSecrets(project.envFile);
    project.secrets = parseEnv(await readFile(project.envFile, 'utf8'));
    return project;
  }

  constructor(composeCommand, files, folder) {
    this.folder = folder;
    this.envFile = join(folder, '.env');
    this.name = `sortie-test-${basename(folder).toLowerCase()}`;
    this.command = [
      ...composeCommand,
      ...['--project-name', this.name, '--env-file', this.envFile],
      ...['docker-compose.yml', ...files].flatMap((file) => ['--file', join(REPOSITORY, file)]),
    ];
  }

  set(settings) {
    const lines = Object.entries(settings).map(([name, value]) => `${name}=${value}\n`);
    return appendFile(this.envFile, lines.join(''));
  }

  compose(args, options) {
    // The developer's own variables would win over the file's.
    const inherited = Object.entries(process.env).filter(
      ([name]) => !/^(SVC|NATS|POSTGRES|REDIS|COMPOSE)_/.test(name),
    );
    return runProgram([...this.command, ...args], { env: Object.fromEntries(inherited), ...options });
  }

  /** The file as compose understands it, with every profile, and without the variables that have no value. */
  async resolve() {
    const config = JSON.parse(await this.compose(['--profile', '*', 'config', '--format', 'json']));
    for (const service of Object.values(config.services)) {
      const given = Object.entries(service.environment).filter(([, value]) => value !== null);
      service.environment = Object.fromEntries(given);
    }
    return config;
  }

  remove() {
    return rm(this.folder, { recursive: true, force: true });
  }
}
