import { setFlagsFromString } from 'node:v8';
import { SettingsError, StartupError } from './errors.js';
import type { RunningService, ServiceOptions } from './start-service.js';

const EXIT_CODES = { stopped: 0, failed: 1, badSetting: 2 };

/** Makes this process one service, until SIGTERM or SIGINT. */
export async function runAsProcess(
  start: (options: ServiceOptions) => Promise<RunningService>,
): Promise<never> {
  limitHeapGrowth();
  // Listens before starting, so that a signal during the start still gives a clean stop.
  const stopRequested = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));

  try {
    const service = await start({ env: process.env });
    await stopRequested;
    await service.stop();
  } catch (error) {
    // Anything else is a bug, for which the stack is wanted.
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exit(error instanceof SettingsError ? EXIT_CODES.badSetting : EXIT_CODES.failed);
  }
  // A step of the shutdown that ran out of time may still hold the event loop.
  process.exit(EXIT_CODES.stopped);
}

/**
 * On a large machine V8 lets the heap grow to four times what is in use before it collects, and an import of
 * 100,000 packages passes 700 MiB even at half as much again. This sets no ceiling. It is for the whole process, so only
 * a program's entry calls it.
 */
export const limitHeapGrowth = (): void => setFlagsFromString('--heap-growing-percent=25');
