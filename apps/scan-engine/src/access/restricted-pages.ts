import { groupBy } from '@sortie/domain';
import type { Content } from './content.js';
import { sensitivityOf } from './fields.js';
import type { Replay } from './replay.js';
import { EMAIL, GENERAL_PAGE, REPORT_PAGE } from './vocabulary.js';

/** One cell may be a count or a heading. */
const MIN_FIELDS = 2;

const AMOUNT = /\p{Sc} ?\d|\d ?(\p{Sc}|(eur|euros?|usd|gbp|chf)\b)/u;
/** The whole of a value, after any label. */
const NUMBER = /(^|: )-?\d[\d,]*(\.\d+)?%?$/;

/**
 * A sentence on what shows that a page which is no one user's record is not for this reader. An administrator's pages
 * also need menus, translations and settings that are no secret, so it must hold data.
 */
export function whyRestricted(replay: Replay, shown: readonly Content[]): string | undefined {
  const { resource, owner, anonymous, isLink } = replay;
  const data = shown.filter(({ isOwn, isData, value }) => isOwn && (isData || AMOUNT.test(value)));
  if (owner.snapshots[0]?.isFile || data.length < MIN_FIELDS) return undefined;

  if (resource.isAdministrative) {
    const isTelling =
      isOfPeople(data) ||
      shown.some(({ namesOwner, isData }) => namesOwner && isData) ||
      (anonymous !== undefined && data.some(({ value }) => /\d/.test(value) || EMAIL.test(value)));
    return isTelling ? 'It is a page for administrators.' : undefined;
  }

  const isRestricted =
    REPORT_PAGE.test(resource.topic) ||
    (owner.isAdministrator && isLink && !GENERAL_PAGE.test(resource.topic));
  const hasFigures = data.some(({ value }) => AMOUNT.test(value) || NUMBER.test(value));
  return isRestricted && (hasFigures || isOfPeople(data))
    ? 'It holds figures or data about people.'
    : undefined;
}

/** One address or phone number may be the app's own, but a column of them is not. */
function isOfPeople(data: readonly Content[]): boolean {
  const isContact = (field: Content) => EMAIL.test(field.value) || sensitivityOf(field) === 'contact';
  const columns = groupBy(data.filter(isContact), ({ place, label }) => `${place} ${label}`).values();
  return (
    data.some((field) => !isContact(field) && sensitivityOf(field)) ||
    [...columns].some((column) => new Set(column.map(({ value }) => value)).size > 1)
  );
}
