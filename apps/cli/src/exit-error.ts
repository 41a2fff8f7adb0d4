export const EXIT_CODES = {
  success: 0,
  /** Findings failed a gate or a retest. No other failure of a command that calls the API has this code. */
  findings: 1,
  /** `up` or `runner` could not do its work. */
  failure: 1,
  misuse: 2,
  /** There is no answer either way: a scan did not complete, the server is away, or the command crashed. */
  unfinished: 3,
} as const;

/** Ends the command with its own exit code. The message is one sentence that names the cause. */
export class ExitError extends Error {
  constructor(
    readonly exitCode: number,
    message: string,
  ) {
    super(message);
  }
}

/** The command line or a setting is wrong. */
export class UsageError extends ExitError {
  override readonly name = 'UsageError';

  constructor(message: string) {
    super(EXIT_CODES.misuse, message);
  }
}
