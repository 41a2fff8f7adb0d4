import type { Log } from '@sortie/runner';
import { pino } from 'pino';

/** One JSON object a line on standard output, for whatever collects a daemon's logs. */
export const createJsonLog = (): Log =>
  pino(
    { timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (level) => ({ level }) } },
    process.stdout,
  );
