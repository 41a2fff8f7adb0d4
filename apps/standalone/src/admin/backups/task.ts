import { note, UsageError, withStopSignal } from '@sortie/cli';
import { createLogger, type Environment, type Logger, SettingsError, Shutdown } from '@sortie/service-kit';

/** What a backup or a restore has of the process that runs it. */
export interface Task {
  env: Environment;
  /** On standard error, since standard output may be the backup. */
  say: (line: string) => void;
  signal: AbortSignal;
  log: Logger;
  /** Closes and deletes what the work opened, however it ends. */
  shutdown: Shutdown;
}

export type Host = Pick<Task, 'env' | 'say'>;

/** Generous, since a step that is given up on could leave a server or a database behind. */
export const CLEAN_UP_SECONDS = 120;

export function runTask(
  work: (task: Task) => Promise<void>,
  { env, say }: Host = { env: process.env, say: note },
): Promise<void> {
  return withStopSignal(async (signal) => {
    const log = createLogger('admin', 'error', process.stderr);
    const shutdown = new Shutdown(log);
    try {
      await work({ env, say, signal, log, shutdown });
    } catch (error) {
      if (signal.aborted) throw new Error('Stopped before the end.', { cause: error });
      throw error instanceof SettingsError ? new UsageError(error.message) : error;
    } finally {
      await shutdown.run();
    }
  });
}
