import { modelPreset } from '@sortie/contracts';
import { counted } from '@sortie/domain';
import { EXIT_CODES, ExitError } from '../exit-error.js';
import { choiceOption, option } from '../input/options.js';
import { asSeconds } from '../input/values.js';
import { withStopSignal } from '../stop-signal.js';

export const runOptions = () => [
  choiceOption('--preset <preset>', 'how far to look, medium unless set', modelPreset.options),
  option('--timeout <time>', 'cancel after so long, queueing included, such as 30m', asSeconds),
];

/** Runs work with a signal that aborts on Ctrl-C, SIGTERM or the timeout. */
export const untilStopped = <Result>(
  timeout: number | undefined,
  work: (signal: AbortSignal) => Promise<Result>,
) =>
  withStopSignal(async (interrupt) => {
    const stop = new AbortController();
    interrupt.addEventListener('abort', () => stop.abort());
    const timer =
      timeout === undefined
        ? undefined
        : setTimeout(() => stop.abort(`It timed out after ${counted(timeout, 'second')}.`), timeout * 1000);
    try {
      return await work(stop.signal);
    } catch (error) {
      if (!stop.signal.aborted) throw error;
      throw new ExitError(EXIT_CODES.unfinished, 'Stopped before the server confirmed the scan.');
    } finally {
      clearTimeout(timer);
    }
  });
