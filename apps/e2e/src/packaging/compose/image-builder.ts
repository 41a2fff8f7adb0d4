import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join, relative } from 'node:path';
import dockerignore from '@balena/dockerignore';
import { describeStage } from './dockerfile.js';
import { REPOSITORY } from './project.js';
import { runProgram } from './run-program.js';

/** These would change the machine, or need root. */
const NEEDS_A_CONTAINER = /^(apt-get|chown) /;

const ignored = dockerignore().add(readFileSync(join(REPOSITORY, '.dockerignore'), 'utf8'));
const isInContext = (path) => path === REPOSITORY || !ignored.ignores(relative(REPOSITORY, path));

/** Follows the Dockerfile with no container engine. A folder stands for each stage's root. */
export class ImageBuilder {
  #roots = new Map();

  constructor(folder) {
    this.folder = folder;
  }

  /**
   * Builds what a service's `build` names, unless that has been done, and gives its root. A stage that is only copied
   * from `borrows` its parent's files, of which a build has 50,000, and keeps just the top folders that it adds.
   */
  async build({ target, args }, { borrows = false } = {}) {
    const stage = describeStage(target, args);
    const key = [target, ...Object.values(args ?? {}).filter(() => dependsOnArgs(target))].join('-');
    if (this.#roots.has(key)) return this.#roots.get(key);

    const root = join(this.folder, key);
    const parent = stage.parent && (await this.build({ target: stage.parent, args }));
    const borrowed = parent && borrows ? readdirSync(parent) : [];
    if (!parent) giveNode(root);
    else if (borrows) move(borrowed, parent, root);
    // Hard links stand in for layers.
    else await runProgram(['cp', '-al', parent, root]);

    for (const { run, copy, cwd, env } of stage.steps) {
      mkdirSync(join(root, cwd), { recursive: true });
      if (copy) await this.#copy(copy, root, args);
      else if (!NEEDS_A_CONTAINER.test(run))
        await runProgram(['sh', '-c', run], { cwd: join(root, cwd), env: { ...machineOf(root), ...env } });
    }
    if (borrowed.length > 0) move(borrowed, root, parent);
    this.#roots.set(key, root);
    return root;
  }

  /** So that an image cannot lean on a file that it was not given. */
  removeAllBut(roots) {
    return runProgram(['rm', '-rf', ...[...this.#roots.values()].filter((root) => !roots.includes(root))]);
  }

  async #copy({ from, source, target }, root, args) {
    const destination = join(root, target);
    if (!from) return cpSync(join(REPOSITORY, source), destination, { recursive: true, filter: isInContext });
    rmSync(destination, { force: true });
    const built = await this.build({ target: from, args }, { borrows: true });
    return runProgram(['cp', '-al', join(built, source), destination]);
  }
}

function dependsOnArgs(name) {
  const { parent, args, steps } = describeStage(name);
  const sources = [parent, ...steps.map(({ copy }) => copy?.from)].filter(Boolean);
  return Object.keys(args).length > 0 || sources.some(dependsOnArgs);
}

function move(names, from, to) {
  mkdirSync(to, { recursive: true });
  for (const name of names) renameSync(join(from, name), join(to, name));
}

function giveNode(root) {
  mkdirSync(join(root, 'usr/local/bin'), { recursive: true });
  symlinkSync(process.execPath, join(root, 'usr/local/bin/node'));
}

/** The way to the registry, without this repository's tools or its build cache. */
function machineOf(root) {
  const kept = Object.entries(process.env).filter(([name]) =>
    /^(HOME|NODE_EXTRA_CA_CERTS|\w+_proxy|npm_config_(registry|userconfig|cache))$/i.test(name),
  );
  const folders = [join(root, 'usr/local/bin'), dirname(process.execPath), '/usr/bin', '/bin'];
  return {
    ...Object.fromEntries(kept),
    PATH: folders.join(delimiter),
    npm_config_prefix: join(root, 'usr/local'),
  };
}
