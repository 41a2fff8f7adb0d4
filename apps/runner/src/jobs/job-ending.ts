import type { InputOf, routes } from '@sortie/contracts';

export type Verdict = Pick<InputOf<typeof routes.runnerProtocol.finishJob>, 'outcome'> & { error?: string };

/** Why a job ended short of completing: thrown by the step that failed, or the reason of an abort. */
export class JobEnding extends Error {
  override readonly name = 'JobEnding';

  constructor(
    readonly outcome: Exclude<Verdict['outcome'], 'completed'>,
    message: string,
  ) {
    super(message);
  }

  get verdict(): Verdict {
    const { outcome, message } = this;
    return outcome === 'cancelled' ? { outcome } : { outcome, error: message };
  }
}

export const failed = (reason: string) => new JobEnding('failed', reason);
export const preflightFailed = (reason: string) => new JobEnding('preflight_failed', reason);
export const cancelled = () => new JobEnding('cancelled', 'The scan was cancelled.');
