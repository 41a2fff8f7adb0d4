import { EXIT_CODES, ExitError } from './exit-error.js';

/** The command line or a setting is wrong. */
export class UsageError extends ExitError {
  override readonly name = 'UsageError';

  constructor(message: string) {
    super(EXIT_CODES.misuse, message);
  }
}
