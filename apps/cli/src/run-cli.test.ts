import { SORTIE_VERSION } from '@sortie/contracts';
import { describe, expect, it } from '@jest/globals';
import { Command } from 'commander';
import { UsageError } from './index.js';
import { sortie } from './test-support/sortie.js';

it('prints its version', async () => {
  expect(await sortie(['--version'])).toEqual({ exitCode: 0, stdout: `${SORTIE_VERSION}\n`, stderr: '' });
});

it('lists the settings of a command in its help', async () => {
  const { exitCode, stdout } = await sortie(['runner', 'start', '--help']);
  expect(exitCode).toBe(0);
  expect(stdout).toMatch(/SVC_URL.*SVC_RUNNER_CONCURRENCY.*SVC_RUNNER_TOKEN.*SVC_RUNNER_ENGINE_FILES/s);
});

it('shows the help when given no command', async () => {
  expect(await sortie([])).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('Usage: sortie') });
});

it.each([
  [['runer'], "Unknown command 'runer'. Did you mean runner?"],
  [['runner', 'enroll', '--url'], "Option '--url <url>' argument missing."],
  [['runner', 'start', '--token=svcr_secret'], "Unknown option '--token'."],
  [['--json', 'findings'], 'Put --json after the command, as in `sortie findings --json`.'],
  [['--url=http://app.test', 'keys'], 'Put --url after the command, as in `sortie findings --url URL`.'],
  [['up', '--once', 'app.test'], expect.stringContaining('needs the full installation')],
  [['admin', 'backup', '--help'], expect.stringContaining('`sortie admin` needs the full installation')],
])('answers %j with one line and exit code 2', async (argv, line) => {
  const { exitCode, stderr } = await sortie(argv);
  expect(exitCode).toBe(2);
  expect(stderr.split('\n')).toEqual([line, '']);
});

describe('an extra command', () => {
  const up = (argv, action) =>
    sortie(['up', ...argv], { extraCommands: [new Command('up').option('--once').action(action)] });
  const throwing = (error) => () => Promise.reject(error);

  it('runs with its options', async () => {
    let given;
    expect(await up(['--once'], (options) => void (given = options))).toMatchObject({ exitCode: 0 });
    expect(given).toEqual({ once: true });
  });

  it.each([
    [['--twice'], undefined, 2, "Unknown option '--twice'.\n"],
    [[], new UsageError('Port 8080 is taken.'), 2, 'Port 8080 is taken.\n'],
    [[], new Error('The disk is \u001b[2Jfull.'), 1, 'The disk is \uFFFD[2Jfull.\n'],
  ])('inherits the handling of errors (%j, %s)', async (argv, error, exitCode, stderr) => {
    expect(await up(argv, throwing(error))).toEqual({ exitCode, stdout: '', stderr });
  });
});
