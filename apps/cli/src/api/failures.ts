import { inspect } from 'node:util';
import { messageOf } from '@sortie/domain';
import { ApiError, isTransient } from '@sortie/sdk';
import { EXIT_CODES, ExitError } from '../exit-error.js';
import { note } from '../output/terminal.js';
import { flagOfField, withFlagNames } from './flag-names.js';

/** What a write fails with once nobody is reading, as after `| head`. */
const READER_GONE = ['EPIPE', 'EIO', 'ECONNRESET'];

/** A refusal by the server is misuse (2). Any other failure is no answer (3). */
export function toExitError(error: unknown): ExitError {
  if (error instanceof ExitError) return error;
  if (!(error instanceof ApiError)) return new ExitError(EXIT_CODES.unfinished, messageOf(error));
  return new ExitError(isTransient(error) ? EXIT_CODES.unfinished : EXIT_CODES.misuse, explainRefusal(error));
}

/** Node ends a crashed process with 1, which a pipeline would read as findings. */
export function exitOnCrash(): void {
  process.off('uncaughtException', crash).on('uncaughtException', crash);
  process.stdout.off('error', onLostOutput).on('error', onLostOutput);
}

function crash(error: unknown): never {
  note(typeof error === 'string' ? error : inspect(error));
  process.exit(EXIT_CODES.unfinished);
}

function onLostOutput({ code = '', message }: NodeJS.ErrnoException): void {
  if (!READER_GONE.includes(code)) crash(`Could not write to standard output (${message}).`);
}

function explainRefusal({ message, details, code, requestId }: ApiError): string {
  if (code === 'unauthorized')
    return 'The server refused the API key. It may be revoked, expired or mistyped.';
  if (code === 'internal_error') return `${message} (Request ${requestId})`;
  if (code === 'insufficient_credits') return withFlagNames(message);
  if (details.length === 0 || (code !== 'validation_failed' && code !== 'invalid_query')) return message;

  const lines = details.map((detail) => {
    const flag = flagOfField(detail.path);
    const problem = withFlagNames(detail.message);
    return flag && !problem.includes(flag) ? `${flag}: ${problem}.` : `${problem}.`;
  });
  return lines.join('\n');
}
