import { FORMAT_LABELS } from '@sortie/contracts';

/** A fault of the file. Its message is for the person who sent it, and never quotes the file's values. */
export class FileError extends Error {
  override readonly name = 'FileError';

  constructor(
    readonly code: 'unknown_format' | 'invalid_file' | 'payload_too_large',
    message: string,
  ) {
    super(message);
  }
}

const EXPORT_AGAIN = 'Correct it, or export the report again';

export const invalidAt = (position: string, cause: string, advice = EXPORT_AGAIN): FileError =>
  new FileError('invalid_file', `At ${position}, ${cause}. ${advice}.`);

export const cutShortAt = (position: string, syntax: string): FileError =>
  invalidAt(
    position,
    `the file ends in the middle of its ${syntax}, so it seems to have been cut short`,
    'Wait for the scanner to finish, and send the whole report',
  );

/** For a file that holds more than its report, such as two of different kinds. */
export const strayValueAt = (line: number): FileError =>
  invalidAt(`line ${line}`, 'a value is no part of the report', 'Send one report, and nothing else');

export const tooLarge = (cause: string, advice = 'Split the report into smaller files'): FileError =>
  new FileError('payload_too_large', `${cause}. ${advice}.`);

export const unknownFormat = (looksLike: string, advice = `Send one of: ${FORMAT_LABELS}`): FileError =>
  new FileError('unknown_format', `The file looks like ${looksLike}, which cannot be imported. ${advice}.`);
