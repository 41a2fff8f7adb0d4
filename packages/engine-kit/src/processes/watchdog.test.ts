import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it } from '@jest/globals';
import { startWatchdog } from './watchdog.js';

it('kills the engine and deletes its directory once its parent is gone', async () => {
  const directory = await mkdtemp(join(tmpdir(), 'sortie watchdog test '));
  const engine = spawn('sleep', ['60'], { detached: true });
  const watchdog = startWatchdog(engine.pid, { directory, env: { PATH: process.env.PATH } });

  // All that the watchdog sees of that death.
  watchdog.stdin.destroy();

  const [[, signal]] = await Promise.all([once(engine, 'exit'), once(watchdog, 'exit')]);
  expect(signal).toBe('SIGKILL');
  expect(existsSync(directory)).toBe(false);
});
