export const EXIT_CODES = { success: 0, failure: 1, misuse: 2, scanUnfinished: 3 } as const;

/** Ends the command with its own exit code. The message is one sentence that names the cause. */
export class ExitError extends Error {
  constructor(
    readonly exitCode: number,
    message: string,
  ) {
    super(message);
  }
}
