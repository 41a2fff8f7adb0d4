import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import type { FileTriage } from '../../types.js';

const FALSE_POSITIVE = /(?<!not an? |not |n't an? )false[-_ ]?positive/i;

/** A suppression counts once it is accepted, and one with no status is. */
export function triageOf({ suppressions }: Fields): FileTriage | undefined {
  const accepted = listOf(suppressions)
    .map(objectOf)
    .find(({ status }) => (textOf(status)?.toLowerCase() ?? 'accepted') === 'accepted');
  if (!accepted) return undefined;

  const note = textOf(accepted.justification);
  const properties = objectOf(accepted.properties);
  const reasons = Object.entries(properties).flatMap(([key, value]) =>
    value === true ? key : textsOf(value),
  );
  const status = [note, ...reasons].some((reason) => FALSE_POSITIVE.test(reason ?? ''))
    ? 'false_positive'
    : 'accepted_risk';
  return { status, note, acceptedUntil: textOf(properties.acceptedUntil) };
}
