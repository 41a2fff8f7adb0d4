import { describe, expect, it } from '@jest/globals';
import { spawnUntilOutput, until } from '../test-support/fixtures.js';
import { isAlive } from './identity.js';

describe('isAlive', () => {
  it('follows a process to its end', async () => {
    const { child, kill } = await spawnUntilOutput('sh', ['-c', 'echo; exec cat']);
    expect(isAlive(child.pid)).toBe(true);

    await kill();

    expect(isAlive(child.pid)).toBe(false);
  });

  it('does not count a zombie', async () => {
    // The shell becomes `cat`, which never reaps the child that it inherits.
    const { child, output } = await spawnUntilOutput('sh', ['-c', 'sleep 60 & echo $!; exec cat']);
    const zombie = Number(output);
    child.stdin.write('is cat running?');
    await new Promise((resolve) => child.stdout.once('data', resolve));

    process.kill(zombie, 'SIGKILL');

    await until(() => !isAlive(zombie));
    expect(() => process.kill(zombie, 0)).not.toThrow();
  });

  it.each([0, -1, 1.5, NaN])('does not take %p for a pid', (pid) => {
    expect(isAlive(pid)).toBe(false);
  });
});
