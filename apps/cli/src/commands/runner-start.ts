import { digestOfFile, startRunner } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { ApiError } from '@sortie/sdk';
import { Command } from 'commander';
import { createJsonLog } from '../output/json-log.js';
import {
  concurrencyOption,
  readConcurrency,
  readEngineFiles,
  readToken,
  readUrl,
  urlOption,
} from '../settings.js';
import { withStopSignal } from '../stop-signal.js';

interface Flags {
  url?: string;
  concurrency?: string;
}

// The token has no option, because any user of a machine can read the arguments of its processes.
const HELP = `
Environment:
  SVC_RUNNER_TOKEN         the token that \`sortie runner enroll\` printed
  SVC_RUNNER_ENGINE_FILES  engines to allow beside the built-in one, as paths
                           separated by commas

Logs are JSON lines on standard output. SIGINT or SIGTERM stops the runner, and
ends its running scans as failed.`;

export const runnerStartCommand = () =>
  new Command('start')
    .description('claim and run scans until stopped')
    .addOption(urlOption())
    .addOption(concurrencyOption())
    .addHelpText('after', HELP)
    .action(start);

async function start(flags: Flags): Promise<void> {
  const token = readToken(process.env.SVC_RUNNER_TOKEN, {
    prefix: 'svcr_',
    source: 'SVC_RUNNER_TOKEN',
    ifMissing: 'Set SVC_RUNNER_TOKEN to the token that `sortie runner enroll` printed.',
  });
  const baseUrl = readUrl(flags.url);
  const concurrency = readConcurrency(flags.concurrency);
  const engineFiles = [ENGINE_FILE, ...readEngineFiles(process.env.SVC_RUNNER_ENGINE_FILES)];

  const log = createJsonLog();
  for (const file of engineFiles) log.info({ file, digest: await digestOfFile(file) }, 'Allowing an engine');

  await withStopSignal(async (signal) => {
    try {
      const runner = await startRunner({ baseUrl, token, concurrency, engineFiles, log, signal });
      await runner.done;
    } catch (error) {
      if (signal.aborted && error === signal.reason) return;
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      throw new Error('The server refused SVC_RUNNER_TOKEN; get a new one with `sortie runner enroll`.', {
        cause: error,
      });
    }
  });
}
