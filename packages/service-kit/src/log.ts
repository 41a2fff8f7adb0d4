import {
  destination as fileDestination,
  type DestinationStream,
  type LevelWithSilent,
  type Logger,
  pino,
} from 'pino';
import { currentRequestId } from './request-id.js';

export type { Logger };
export type LogDestination = DestinationStream;

const ERROR_LEVEL = 50;

/** JSON lines, on standard output unless told otherwise. */
export const createLogger = (
  service: string,
  level: LevelWithSilent,
  destination?: LogDestination,
  onError?: () => void,
): Logger =>
  pino(
    {
      level,
      base: { service, pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      mixin: () => ({ requestId: currentRequestId() }),
      hooks: {
        logMethod(args, method, lineLevel) {
          if (lineLevel >= ERROR_LEVEL) onError?.();
          method.apply(this, args);
        },
      },
      // Database and Redis errors hold the client or the command, and with them a password.
      redact: { paths: ['err.client', 'err.command'], remove: true },
    },
    destination,
  );

/** Appends each line at once, so that several processes can share the file and a crash loses nothing. */
export const logFile = (path: string): LogDestination =>
  fileDestination({ dest: path, sync: true, mode: 0o600 });
