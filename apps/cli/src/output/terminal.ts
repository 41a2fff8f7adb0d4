import picocolors from 'picocolors';
import { toInertJson, toPlainLines, withoutCiCommands } from './inert-text.js';

// Results go to standard output, and everything else to standard error.

export type Colors = ReturnType<typeof picocolors.createColors>;

export interface Style {
  colors: Colors;
  /** In terminal columns. No line of a table is wider. */
  width: number;
}

const WIDTH_OF_A_PIPE = 200;
const ERASE_LINE = '\r\u001B[K';

/** The stream whose last line is a status, which must go before anything else is written. */
let streamWithStatus: NodeJS.WriteStream | undefined;

export const styleOf = (stream: NodeJS.WriteStream): Style => ({
  colors: picocolors.createColors(isInteractive(stream) && stream.hasColors()),
  width: stream.columns || WIDTH_OF_A_PIPE,
});

/** A pipe has no `isTTY` at all, and picocolors would take `undefined` for "guess", which says yes in CI. */
export const isInteractive = ({ isTTY = false }: { isTTY?: boolean }): boolean =>
  isTTY && process.env.TERM !== 'dumb';

/** For text whose scanned parts are plain already, so that its own colours can stay. */
export function print(text: string, stream: NodeJS.WriteStream = process.stdout): void {
  clearStatus();
  stream.write(`${withoutCiCommands(text)}\n`);
}

/** A message may quote a server or a scanned site, neither of which gets to control the terminal. */
export const note = (message: string): void => print(toPlainLines(message).join('\n'), process.stderr);

/** A command's result: as JSON for programs, or else as text for people. */
export function report({ json }: { json?: true }, result: object, format: (style: Style) => string): void {
  const text = json ? toInertJson(result) : format(styleOf(process.stdout));
  if (text !== '') print(text);
}

export function showStatus(line: string, stream: NodeJS.WriteStream): void {
  streamWithStatus = stream;
  stream.write(ERASE_LINE + line);
}

export function clearStatus(): void {
  streamWithStatus?.write(ERASE_LINE);
  streamWithStatus = undefined;
}

const ignore = () => undefined;

/** A closed pipe or terminal must not end the process before it has cancelled its scan or stopped its servers. */
export function outliveClosedOutput(): void {
  for (const stream of [process.stdout, process.stderr]) stream.off('error', ignore).on('error', ignore);
}
