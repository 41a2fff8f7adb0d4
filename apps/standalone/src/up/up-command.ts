import { UsageError, withStopSignal } from '@sortie/cli';
import { parseTargetUrl } from '@sortie/domain';
import { Command } from 'commander';
import type { UpOptions } from './up.js';

/** Three sets of the services fit the private PostgreSQL's 200 connections, and four would not. */
const MAX_REPLICAS = 3;

const HELP = `
Environment:
  SVC_PORT          the API's port (8080); further replicas take the ports after it
  SVC_DATA_DIR      where data, logs and credentials.json are kept (.data)
  SVC_DATABASE_URL, SVC_REDIS_URL, SVC_NATS_URL
                    servers to use instead of private ones

With --once it exits with 0 if the scan completed, and 3 if it did not.`;

function readReplicas(given: string): number {
  const count = Number(given);
  if (Number.isInteger(count) && count >= 1 && count <= MAX_REPLICAS) return count;
  throw new UsageError(`--replicas must be a whole number from 1 to ${MAX_REPLICAS}.`);
}

export const upCommand = () =>
  new Command('up')
    .description('start the platform with a local runner, and scan a web app')
    .argument('[url]', 'an app that you may test, to scan instead of the demo')
    .option('--once', 'stop after the scan', false)
    .option('--no-demo', 'leave out the demo app')
    .option('--no-runner', 'leave out the local runner')
    .option('--split', 'run each service in a process of its own', false)
    .option('--replicas <count>', `with --split, run up to ${MAX_REPLICAS} of each service`, readReplicas, 1)
    .addHelpText('after', HELP)
    .action(async (url: string | undefined, flags: Omit<UpOptions, 'url'>) => {
      const problem = url === undefined ? undefined : parseTargetUrl(url).problem;
      if (problem) throw new UsageError(`That URL cannot be scanned. ${problem}.`);
      if (flags.replicas > 1 && !flags.split) throw new UsageError('--replicas needs --split.');

      await withStopSignal(async (signal) => {
        // Imported on use, so that the other commands do not load the servers' libraries.
        const { up } = await import('./up.js');
        await up({ ...flags, url }, signal);
      });
    });
