const OUTAGE_CODES = new RegExp(
  [
    'ECONNREFUSED|ECONNRESET|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|EHOSTUNREACH',
    // PostgreSQL: connection lost, out of connections or disk, shutting down or starting up.
    '0800[0-7]|53...|57P0[1-3]',
    // Prisma: unreachable, timed out, closed, no free connection.
    'P100[128]|P1017|P2024|P2037',
  ]
    .map((codes) => `^(${codes})$`)
    .join('|'),
);

/** What pg and Prisma say of a lost connection when they give no code. */
const OUTAGE_MESSAGES =
  /Connection terminated|not queryable|timeout exceeded when trying to connect|Unable to start a transaction|DatabaseNotReachable|ConnectionClosed|SocketTimeout/;

/** Whether PostgreSQL is away or full, as opposed to having refused a statement. */
export function isDatabaseOutage(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code, originalCode, message, cause, meta } = error as Record<string, unknown>;
  return (
    [code, originalCode].some((candidate) => typeof candidate === 'string' && OUTAGE_CODES.test(candidate)) ||
    (typeof message === 'string' && OUTAGE_MESSAGES.test(message)) ||
    isDatabaseOutage(cause) ||
    isDatabaseOutage((meta as { driverAdapterError?: unknown } | undefined)?.driverAdapterError)
  );
}
