import { formatFields, type Style, toPlainLines } from '@sortie/cli';
import type { OutputOf, ParkedDetail, ParkedMessage, ReplayResult, routes } from '@sortie/contracts';
import { asMinute, toPlainLine } from '@sortie/domain';

export type Unavailable = OutputOf<typeof routes.admin.listParked>['unavailable'][number];

export const PARKED_COLUMNS: Record<string, (message: ParkedMessage) => string> = {
  ID: ({ id }) => id,
  EVENT: ({ eventType }) => eventType ?? '(unreadable)',
  PARKED: ({ parkedAt }) => asMinute(parkedAt),
  ERROR: ({ error }) => error,
};

/** "Nothing is parked" is said only of the services that answered. */
export const formatNothingParked = (unavailable: readonly Unavailable[]): string =>
  unavailable.length > 0 ? 'No service that answered has a parked message.' : 'No message is parked.';

export function formatParked(message: ParkedDetail, style: Style): string {
  const fields = {
    Id: message.id,
    Service: message.service,
    Consumer: message.consumer,
    Event: message.eventType,
    'Event id': message.eventId,
    Account: message.accountId,
    Parked: asMinute(message.parkedAt),
    Error: message.error.trim().split('\n'),
  };
  return [formatFields(fields, style), '', ...toPlainLines(indented(message.payload))].join('\n');
}

export function formatReplays(results: readonly ReplayResult[]): string {
  const lines = results.map(({ id, error }) =>
    toPlainLine(error === null ? `Handled ${id}` : `Could not replay ${id}: ${error}`),
  );
  return lines.join('\n');
}

export const formatUnavailable = ({ service, error }: Unavailable): string =>
  `Could not ask ${service} for its parked messages: ${error}`;

function indented(payload: string): string {
  try {
    return JSON.stringify(JSON.parse(payload), null, 2);
  } catch {
    // It is no JSON, or is nested too deeply to write.
    return payload;
  }
}
