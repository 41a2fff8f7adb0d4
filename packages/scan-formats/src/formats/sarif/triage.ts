import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import type { FileTriage } from '../../types.js';

const FALSE_POSITIVE = /(?<!(?:\bnot|n['’]t|never) (?:\w{1,20} )?(?:an? )?)false[-_ ]?positive/i;

/** A suppression counts once it is accepted, and one with no status is. */
export function triageOf(result: Fields): FileTriage | undefined {
  const accepted = listOf(result.suppressions)
    .map(objectOf)
    .find(({ status }) => (textOf(status)?.toLowerCase() ?? 'accepted') === 'accepted');
  if (!accepted) return undefined;

  // Sortie's own SARIF has these two in the result's properties.
  const { userStatus, acceptedUntil } = objectOf(result.properties);
  const note = textOf(accepted.justification);
  const reasons = textOf(userStatus) ?? [note, ...reasonsIn(objectOf(accepted.properties))].join('\n');
  return {
    status: FALSE_POSITIVE.test(reasons) ? 'false_positive' : 'accepted_risk',
    note,
    acceptedUntil: textOf(acceptedUntil),
  };
}

/** Both `{ "reason": "false positive" }` and `{ "falsePositive": true }`. */
const reasonsIn = (properties: Fields): string[] =>
  Object.entries(properties).flatMap(([key, value]) => (value === true ? key : textsOf(value)));
