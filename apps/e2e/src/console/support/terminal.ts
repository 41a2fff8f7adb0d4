import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { afterEach } from '@jest/globals';
import { shellQuoted } from '@sortie/domain';
import { makeTestFolder } from '@sortie/testing';
import { BIN } from '@sortie/harness/sortie-command';

/** Returns a function that runs text in `sh`, with `sortie` installed and no settings, until the test ends. */
export function useTerminal() {
  const stops = [];
  afterEach(() => Promise.all(stops.splice(0).map((stop) => stop())));

  return async (text) => {
    const home = await makeTestFolder();
    await writeFile(join(home, 'sortie'), `#!/bin/sh\nexec node ${shellQuoted(BIN)} "$@"\n`, { mode: 0o755 });
    const shell = spawn('sh', ['-c', text], {
      env: { PATH: [home, dirname(process.execPath), process.env.PATH].join(':'), HOME: home, TMPDIR: home },
      // In a group of its own, so that what it starts can be interrupted with it, as by Ctrl+C.
      detached: true,
    });
    for (const output of [shell.stdout, shell.stderr]) output.resume();
    const closed = once(shell, 'close');
    stops.push(async () => {
      if (shell.exitCode === null) process.kill(-shell.pid, 'SIGINT');
      await closed;
      await rm(home, { recursive: true, force: true });
    });
  };
}
