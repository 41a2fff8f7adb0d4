// Stands in for `docker` and `podman`, where no container can run. It takes only what the runner should send, and
// starts the image's real engine as a process that, like a container, outlives this command.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const [name, folder, command, ...args] = process.argv.slice(2);
const pathOf = (kind, key) => join(folder, kind, encodeURIComponent(key));
const read = (path) => (fs.existsSync(path) ? JSON.parse(fs.readFileSync(path, 'utf8')) : undefined);
const parse = (options) => parseArgs({ args, options, allowPositionals: true });
const optionsOf = (type, names, more) =>
  Object.fromEntries(names.split(' ').map((key) => [key, { type, ...more }]));

function fail(message, code = 1) {
  console.error(message);
  process.exit(code);
}

function run() {
  const { values, positionals } = parse({
    ...optionsOf('boolean', 'rm interactive init read-only'),
    ...optionsOf('string', 'pull name label cap-drop security-opt memory memory-swap pids-limit tmpfs'),
    ...optionsOf('string', `log-driver stop-timeout network volume${name === 'podman' ? ' http-proxy' : ''}`),
    ...optionsOf('string', 'env', { multiple: true }),
  });
  const required = {
    ...{ rm: true, interactive: true, init: true, pull: 'never', 'read-only': true, 'cap-drop': 'ALL' },
    ...{ 'security-opt': 'no-new-privileges', 'log-driver': 'none', 'memory-swap': values.memory },
    // Every target here is on loopback, which no other network reaches.
    network: 'host',
  };
  for (const [key, value] of Object.entries(required))
    if (values[key] !== value) fail(`--${key} is wrong`, 125);
  if (!/^\d+m$/.test(values.memory) || !(values['pids-limit'] > 0)) fail('A limit is missing', 125);
  if (positionals.length !== 1 || !/@sha256:[\da-f]{64}$/.test(positionals[0]))
    fail('Not run by digest', 125);
  const file = read(pathOf('images', positionals[0])) ?? fail('No such image', 125);

  const env = Object.fromEntries(values.env.map((pair) => pair.split('=')));
  const container = spawn(process.execPath, [file], { env, detached: true, stdio: 'inherit' });
  const record = pathOf('containers', values.name);
  fs.writeFileSync(record, JSON.stringify({ pid: container.pid, label: values.label }));
  process.on('SIGTERM', () => container.kill('SIGTERM'));
  container.on('exit', (code, signal) => {
    fs.rmSync(record, { force: true });
    process.exit(code ?? (signal === 'SIGKILL' ? 137 : 143));
  });
}

const commands = {
  run,
  image() {
    const [, image] = parse(optionsOf('string', 'format')).positionals;
    if (!read(pathOf('images', image))) fail(`No such image: ${image}`);
  },
  pull() {
    const [image] = parse(optionsOf('boolean', 'quiet')).positionals;
    if (!read(pathOf('registry', image))) fail('manifest unknown');
    fs.copyFileSync(pathOf('registry', image), pathOf('images', image));
  },
  ps() {
    const { filter } = parse({
      ...optionsOf('boolean', 'all'),
      ...optionsOf('string', 'filter format'),
    }).values;
    for (const container of fs.readdirSync(join(folder, 'containers'))) {
      if (`label=${read(pathOf('containers', container))?.label}`.startsWith(filter)) console.log(container);
    }
  },
  rm() {
    const [container] = parse(optionsOf('boolean', 'force volumes')).positionals;
    const { pid } = read(pathOf('containers', container)) ?? fail(`No such container: ${container}`);
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It has stopped by itself.
    }
    fs.rmSync(pathOf('containers', container), { force: true });
  },
};

fs.appendFileSync(join(folder, 'calls'), `${JSON.stringify({ command, args, env: process.env })}\n`);
if (fs.existsSync(join(folder, 'down'))) fail('Cannot connect to the daemon');
commands[command]();
