import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { REPOSITORY } from './project.js';

const STAGES = readStages(readFileSync(join(REPOSITORY, 'infra/images/Dockerfile'), 'utf8'));

function readStages(text) {
  const lines = text
    .replace(/^\s*#.*\n/gm, '')
    .replace(/\s*\\\n\s*/g, ' ')
    .split('\n')
    .filter(Boolean);
  const stages = new Map();
  let instructions;
  for (const line of lines) {
    const [, base, name] = /^FROM (\S+) AS (\S+)$/.exec(line) ?? [];
    if (name) stages.set(name, { base, instructions: (instructions = []) });
    else instructions.push(/^(\w+) (.*)$/.exec(line).slice(1));
  }
  return stages;
}

/**
 * What the Dockerfile says of a stage: the `parent` stage or the `image` that it starts from, the `steps` that make its
 * files, and how its container starts. An instruction that is not understood here is refused.
 */
export function describeStage(name, args = {}) {
  const { base, instructions } = STAGES.get(name);
  const inherited = STAGES.has(base)
    ? { ...describeStage(base, args), parent: base }
    : { image: base, workdir: '/', env: {}, entrypoint: [], command: [] };
  const stage = { ...inherited, env: { ...inherited.env }, args: {}, steps: [] };
  const expand = (text) => text.replace(/\$(\w+)/g, (_, variable) => stage.args[variable] ?? '');
  const addStep = (step) =>
    stage.steps.push({ ...step, cwd: stage.workdir, env: { ...stage.env, ...stage.args } });

  const readers = {
    ARG: (variable) => (stage.args[variable] = args[variable]),
    ENV: (pairs) =>
      Object.assign(stage.env, Object.fromEntries(pairs.split(' ').map((pair) => pair.split('=')))),
    WORKDIR: (path) => (stage.workdir = posix.resolve(stage.workdir, expand(path))),
    USER: (user) => (stage.user = user),
    ENTRYPOINT: (list) => (stage.entrypoint = JSON.parse(list)),
    CMD: (list) => (stage.command = JSON.parse(list)),
    RUN: (run) => addStep({ run }),
    COPY(text) {
      const [, from, source, target] = /^(?:--from=(\S+) )?(\S+) (\S+)$/.exec(expand(text));
      const file = target.endsWith('/') ? posix.basename(source) : '';
      addStep({ copy: { from, source, target: posix.resolve(stage.workdir, target, file) } });
    },
  };
  for (const [keyword, text] of instructions) {
    if (!readers[keyword]) throw new Error(`The tests cannot follow the Dockerfile's ${keyword}.`);
    readers[keyword](text);
  }
  return stage;
}
