import { digestOfFile, type Log, type RunnerOptions, startRunner } from '@sortie/runner';
import { ApiError } from '@sortie/sdk';
import { Command } from 'commander';
import { pino } from 'pino';
import { ENVIRONMENT_HELP, readRunnerOptions } from '../runner/runner-settings.js';
import { concurrencyOption, readConcurrency, urlOption } from '../settings.js';
import { withStopSignal } from '../stop-signal.js';

interface Flags {
  url?: string;
  concurrency?: string;
}

const HELP = `${ENVIRONMENT_HELP}

Logs are JSON lines on standard output. SIGTERM lets the running scans finish
before the runner exits. SIGINT ends them at once, as failed.`;

export const runnerStartCommand = () =>
  new Command('start')
    .description('claim and run scans until stopped')
    .addOption(urlOption())
    .addOption(concurrencyOption())
    .addHelpText('after', HELP)
    .action(start);

async function start(flags: Flags): Promise<void> {
  const options = { ...readRunnerOptions(flags.url), concurrency: readConcurrency(flags.concurrency) };
  const { containers, engineFiles } = options.settings;

  const log = createJsonLog();
  for (const file of containers ? [] : engineFiles) {
    log.info({ file, digest: await digestOfFile(file) }, 'Allowing an engine');
  }

  await withStopSignal(
    (drainSignal) =>
      withStopSignal((signal) => run({ ...options, log, signal, drainSignal }), ['SIGINT', 'SIGHUP']),
    ['SIGTERM'],
  );
}

async function run(options: RunnerOptions): Promise<void> {
  try {
    const runner = await startRunner(options);
    await runner.done;
  } catch (error) {
    if (error === options.signal?.reason || error === options.drainSignal?.reason) return;
    if (!(error instanceof ApiError && error.status === 401)) throw error;
    throw new Error(
      'The server refused SVC_RUNNER_TOKEN. If it was rotated, set the new one; otherwise get one with `sortie runner enroll`.',
      { cause: error },
    );
  }
}

/** One JSON object a line on standard output, for whatever collects a daemon's logs. */
export const createJsonLog = (): Log =>
  pino(
    { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    process.stdout,
  );
