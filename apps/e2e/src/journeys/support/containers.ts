import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { shellQuoted } from '@sortie/domain';

const STAND_IN = fileURLToPath(new URL('container-stand-in.mjs', import.meta.url));

/** Puts a stand-in for docker or podman in the folder. `registry` maps each `name@digest` to its engine's file. */
export function installStandIn(name, folder, registry) {
  for (const kind of ['bin', 'registry', 'images', 'containers']) fs.mkdirSync(join(folder, kind));
  for (const [image, file] of Object.entries(registry)) {
    fs.writeFileSync(join(folder, 'registry', encodeURIComponent(image)), JSON.stringify(file));
  }
  const command = [process.execPath, STAND_IN, name, folder].map(shellQuoted).join(' ');
  fs.writeFileSync(join(folder, 'bin', name), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });

  return {
    PATH: `${join(folder, 'bin')}:${process.env.PATH}`,
    calls: () =>
      fs
        .readFileSync(join(folder, 'calls'), 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    setDown: (isDown) =>
      isDown ? fs.writeFileSync(join(folder, 'down'), '') : fs.rmSync(join(folder, 'down')),
  };
}

/** The names of all runners' containers, from a real container engine or a stand-in. */
export function containersOf(name, PATH) {
  const args = ['ps', '--all', '--filter', 'label=sortie.runner', '--format', '{{.Names}}'];
  return execFileSync(name, args, { env: { ...process.env, PATH }, encoding: 'utf8' })
    .split('\n')
    .filter(Boolean);
}
