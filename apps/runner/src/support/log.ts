import type { Redact } from './redact.js';

/** Flat on purpose: a nested object, such as an error, could carry a token past the redaction. */
type Fields = Record<string, string | number | undefined>;

/** As much of a logger as the runner needs. A pino logger fits. */
export type Log = Record<'info' | 'warn' | 'error', (fields: Fields, message: string) => void>;

const ignore = () => undefined;
export const silentLog: Log = { info: ignore, warn: ignore, error: ignore };

/** A log that adds `context` to every line, and keeps secrets out of all of them. */
export function redactedLog(log: Log, redact: Redact, context: Fields = {}): Log {
  const writerOf = (level: keyof Log) => (fields: Fields, message: string) => {
    const entries = Object.entries({ ...context, ...fields }).map(
      ([name, value]) => [name, typeof value === 'string' ? redact(value) : value] as const,
    );
    log[level](Object.fromEntries(entries), redact(message));
  };
  return { info: writerOf('info'), warn: writerOf('warn'), error: writerOf('error') };
}
