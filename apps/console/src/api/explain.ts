import { OR_QUEUE } from '@sortie/contracts';
import { messageOf } from '@sortie/domain';
import { ConnectionError, isRefusal } from '@sortie/sdk';
import { dateTimeOf } from '../ui/format';

const ISO_TIMESTAMP = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?Z/g;

/** One of the API's sentences, for a reader who sends no JSON and lives in a time zone. */
export const forPeople = (sentence: string): string =>
  sentence
    .replace(OR_QUEUE, 'or queue the scan')
    .replace(ISO_TIMESTAMP, dateTimeOf)
    .replace(/`([^`]+)`/g, '“$1”');

export function explain(error: unknown): string {
  if (error instanceof ConnectionError) return 'Sortie did not answer. Check that it is running.';
  if (isRefusal(error, 'internal_error')) return `${error.message} (Request ${error.requestId})`;
  return forPeople(messageOf(error));
}
