// Content that comes back is a weakness only if it was meant to be private, which an app never says outright.
// So a report needs a sign that it was, and no sign that it was not.

import type { Content } from './content.js';
import { type Field, labelOf, sensitivityOf } from './fields.js';
import { mentions } from './names.js';
import { isShareLink } from './resource.js';
import type { Replay } from './replay.js';
import {
  CONFIDENTIAL_KIND,
  GROUP_FIELD,
  OPEN_TO_OTHERS,
  PRIVATE_KIND,
  PROFILE_FIELD,
  PUBLISHED_KIND,
  type Sensitivity,
  SHARED_ON_PURPOSE,
  VISIBILITY_FIELD,
} from './vocabulary.js';

/** One cell may be a count or a heading. */
const MIN_FIELDS_OF_ADMIN_PAGE = 2;
/** A published profile may well give one way to reach its owner. */
const MIN_DETAILS_OF_PROFILE = 2;

const EMAIL = /^[^\s@]+@[^\s@]+$/;

/** Why the reader may be meant to get it, whatever it holds, as the end of a sentence. */
export function whyShared({ resource, owner, reader, anonymous }: Replay): string | undefined {
  const { fields = [], isJson = false } = owner.snapshots[0] ?? {};
  if (reader.isAdministrator && (!owner.isAdministrator || resource.ids.length === 0))
    return 'the other user is an administrator';
  // An administrator's list names everybody, and everything that they share.
  if (resource.isAdministrative && !reader.isAdministrator) return undefined;

  if (SHARED_ON_PURPOSE.test(resource.words) || fields.some(saysShared)) return 'it says that it is shared';
  if (!anonymous) return isShareLink(resource, isJson) ? 'its address may be the key to it' : undefined;
  if (fields.some((field) => mentions(field, reader.names))) return 'it names the other user too';
  const isOfTheirTeam = fields.some(
    ({ label, value }) => GROUP_FIELD.test(label) && reader.history.groups.has(value),
  );
  return isOfTheirTeam ? 'it is of a team that the other user is shown' : undefined;
}

/** A sentence on what shows that it is not for this reader. `shown` is the content that came back. */
export function whyPrivate(replay: Replay, shown: readonly Content[]): string | undefined {
  const { resource, owner, reader, siblings, isCommon } = replay;
  const isForUser = replay.anonymous !== undefined;
  const matched = shown.filter(({ isOwn }) => isOwn);
  const countOf = (wanted: Sensitivity) => matched.filter((field) => sensitivityOf(field) === wanted).length;

  if (resource.isAdministrative && !reader.isAdministrator && !isCommon)
    return holdsAdminData(replay, shown) ? 'It is a page for administrators.' : undefined;
  if (PUBLISHED_KIND.test(resource.words)) return undefined;

  const isNamed = shown.some(({ namesOwner }) => namesOwner) || owner.names.includes(resource.personId ?? '');
  // With no name and no other record to compare, it may be one page for every id.
  const isPrivateKind =
    (isForUser ? PRIVATE_KIND : CONFIDENTIAL_KIND).test(resource.words) && (isNamed || siblings.length > 0);
  const isTheirs = isNamed || isPrivateKind || replay.isAttributed;
  const isRecord = resource.ids.length > 0;
  if (countOf('secret') > 0 && (isTheirs || (isForUser && !isRecord))) return 'It holds a secret.';
  if (!isTheirs || !isRecord || isCommon) return undefined;

  const [sensitive, contact] = [countOf('sensitive'), countOf('contact')];
  if (!isPrivateKind && isProfile(replay, shown)) {
    const email = Number(isForUser && matched.some(({ value }) => EMAIL.test(value)));
    const isMoreThanUsual =
      sensitive + contact + email >= MIN_DETAILS_OF_PROFILE && (isForUser || sensitive > 0);
    return isMoreThanUsual ? 'It holds personal details.' : undefined;
  }
  if (sensitive + contact > 0 && (isForUser || isPrivateKind)) return 'It holds personal details.';
  // A reply with no more than the owner's name may say whom to ask for access.
  if (matched.every(({ namesOwner }) => namesOwner)) return undefined;
  if (isPrivateKind && (isForUser || isNamed)) return "It is a kind of record that is one person's business.";
  return isForUser && isNamed ? 'It names its owner, and is withheld from anonymous visitors.' : undefined;
}

/** An administrator's pages also need menus, translations and frames that are no secret. */
function holdsAdminData({ owner, anonymous }: Replay, shown: readonly Content[]): boolean {
  const data = shown.filter(({ isOwn, isData }) => isOwn && isData);
  if (owner.snapshots[0]?.isFile || data.length < MIN_FIELDS_OF_ADMIN_PAGE) return false;
  const isOfPeople =
    shown.some(({ namesOwner, isData }) => namesOwner && isData) ||
    data.some((field) => EMAIL.test(field.value) || sensitivityOf(field));
  return isOfPeople || (anonymous !== undefined && data.some(({ value }) => /\d/.test(value)));
}

const isHeading = ({ place }: Field): boolean => place === '<title>' || place === '<h1>';

function saysShared(field: Field): boolean {
  const { label, value } = field;
  if (isHeading(field)) return SHARED_ON_PURPOSE.test(labelOf(value));
  if (/\bshared with\b/.test(label)) return !/\b(no ?(body|one)|none)\b/.test(value);
  if (SHARED_ON_PURPOSE.test(label)) return /^(true|yes)$/.test(value);
  return VISIBILITY_FIELD.test(label) && OPEN_TO_OTHERS.test(labelOf(value));
}

function isProfile({ resource, owner }: Replay, shown: readonly Content[]): boolean {
  const fields = owner.snapshots[0]?.fields ?? [];
  return (
    resource.personId !== undefined ||
    resource.ids.some((id) => /\D/.test(id) && owner.names.includes(id.replace(/^[@~]/, ''))) ||
    shown.some((field) => isHeading(field) && field.namesOwner) ||
    fields.some(
      (field) => PROFILE_FIELD.test(field.label) || (isHeading(field) && /\bprofile\b/.test(field.value)),
    )
  );
}
