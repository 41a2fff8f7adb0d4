// Content that comes back is a weakness only if it was meant to be private, which an app never says outright.
// So a report needs a sign that it was, and no sign that it was not.

import type { Content } from './content.js';
import { type Field, isBankAccount, labelOf, sensitivityOf } from './fields.js';
import { mentions } from './names.js';
import type { Replay } from './replay.js';
import { whyRestricted } from './restricted-pages.js';
import { isApiId, isShareLink } from './share-links.js';
import { isInEvery } from './snapshot.js';
import {
  AUDIENCE_FIELD,
  CONFIDENTIAL_KIND,
  EMAIL,
  FOLLOWED_KIND,
  GROUP_FIELD,
  OPEN_TO_OTHERS,
  OWNER_FIELD,
  PRIVATE_KIND,
  PROFILE_FIELD,
  PUBLIC_FORM_KIND,
  PUBLISHED_KIND,
  type Sensitivity,
  SHARED_ON_PURPOSE,
  VISIBILITY_FIELD,
} from './vocabulary.js';

/** A published profile may well give one way to reach its owner. */
const MIN_DETAILS_OF_PROFILE = 2;

const PERSONAL = 'It holds personal details.';
const OF_PRIVATE_KIND = "It is a kind of record that is one person's business.";

/** Why the reader may be meant to get it, whatever it holds, as the end of a sentence. */
export function whyShared(replay: Replay): string | undefined {
  const { resource, owner, reader, anonymous } = replay;
  const { fields = [], isJson = false } = owner.snapshots[0] ?? {};
  if (reader.isAdministrator && (!owner.isAdministrator || resource.ids.length === 0))
    return 'the other user is an administrator';
  // An administrator's list names everybody, and everything that they share.
  if (resource.isAdministrative && !reader.isAdministrator) return undefined;

  if (SHARED_ON_PURPOSE.test(resource.words) || fields.some(saysShared)) return 'it says that it is shared';
  if (!anonymous) return isShareLink(replay, isJson) ? 'its address may be the key to it' : undefined;
  if (fields.some((field) => mentions(field, reader.names))) return 'it names the other user too';
  const isOfTheirTeam = fields.some(
    ({ label, value }) => GROUP_FIELD.test(label) && reader.history.groups.has(value),
  );
  return isOfTheirTeam ? 'it is of a team that the other user is shown' : undefined;
}

/** A sentence on what shows that it is not for this reader. `shown` is the content that came back. */
export function whyPrivate(replay: Replay, shown: readonly Content[]): string | undefined {
  const { resource, reader, isCommon } = replay;
  const isForUser = replay.anonymous !== undefined;
  if (resource.isAdministrative && !reader.isAdministrator && !isCommon) return whyRestricted(replay, shown);
  if (PUBLISHED_KIND.test(resource.topic)) return undefined;

  const isRecord = resource.ids.length > 0;
  const isTheirs = isNamed(replay, shown) || isOfPrivateKind(replay, shown) || replay.isAttributed;
  if (countOf(shown, 'secret') > 0 && (isTheirs || (isForUser && (!isRecord || isListedAsOwn(replay)))))
    return 'It holds a secret.';
  if (isCommon) return undefined;
  if (!isRecord) return isForUser ? whyRestricted(replay, shown) : undefined;
  if (isForUser) return whyNotForUser(replay, shown);
  return isTheirs ? whyNotPublic(replay, shown) : undefined;
}

/** For a record that anonymous visitors are not shown, which is already half a sign. */
function whyNotForUser(replay: Replay, shown: readonly Content[]): string | undefined {
  const isPrivateKind = isOfPrivateKind(replay, shown);
  const hasOwner = isNamed(replay, shown) || hasOwnerField(replay);
  if (!isPrivateKind && !hasOwner && !replay.isAttributed && !isListedAsOwn(replay)) return undefined;
  if (countOf(shown, 'financial') > 0) return PERSONAL;

  const details = countOf(shown, 'sensitive', 'contact');
  if (!isPrivateKind && isProfile(replay, shown)) {
    const email = Number(shown.some(({ isOwn, value }) => isOwn && EMAIL.test(value)));
    return details + email >= MIN_DETAILS_OF_PROFILE ? PERSONAL : undefined;
  }
  if (details > 0) return PERSONAL;
  if (isOnlyName(shown)) return undefined;
  if (isPrivateKind) return OF_PRIVATE_KIND;
  if (fieldsOf(replay).some(({ label }) => AUDIENCE_FIELD.test(label))) return undefined;
  if (hasOwner) return 'It names its owner, and is withheld from anonymous visitors.';
  return isListedAsOwn(replay) ? 'The list of its kind leaves it out for the other user.' : undefined;
}

/** What needs no login is usually meant to be public, so this takes more. */
function whyNotPublic(replay: Replay, shown: readonly Content[]): string | undefined {
  // Whoever asks for money publishes an account's number.
  const telling = shown.filter((field) => !isBankAccount(field));
  const sensitive = countOf(telling, 'financial', 'sensitive');
  const details = sensitive + countOf(telling, 'contact');
  if (!isOfPrivateKind(replay, shown))
    return isProfile(replay, shown) && sensitive > 0 && details > sensitive ? PERSONAL : undefined;

  // Shops let a guest see a cart or an order by its random id alone.
  if (replay.resource.ids.some(isApiId)) return undefined;
  const isAboutOwner =
    isProfile(replay, shown) || !shown.some(({ namesOwner, isData }) => namesOwner && isData);
  if (PUBLIC_FORM_KIND.test(replay.resource.topic) && isAboutOwner && sensitive === 0) return undefined;
  if (details > 0) return PERSONAL;
  return isNamed(replay, shown) && !isOnlyName(shown) ? OF_PRIVATE_KIND : undefined;
}

const fieldsOf = ({ owner }: Replay): Field[] => owner.snapshots[0]?.fields ?? [];

const countOf = (shown: readonly Content[], ...wanted: Sensitivity[]): number =>
  shown.filter((field) => field.isOwn && wanted.some((one) => one === sensitivityOf(field))).length;

const isNamed = ({ owner, resource }: Replay, shown: readonly Content[]): boolean =>
  shown.some(({ namesOwner }) => namesOwner) || owner.names.includes(resource.personId ?? '');

/** Such a reply may only say whom to ask for access. */
const isOnlyName = (shown: readonly Content[]): boolean =>
  shown.every(({ isOwn, namesOwner }) => !isOwn || namesOwner);

/** With no name and no other record to compare, it may be one page for every id. */
const isOfPrivateKind = (replay: Replay, shown: readonly Content[]): boolean =>
  (replay.anonymous ? PRIVATE_KIND : CONFIDENTIAL_KIND).test(replay.resource.topic) &&
  (isNamed(replay, shown) || replay.siblings.length > 0);

/** The app filters `/notes` by user, and so should guard `/notes/3`. */
const isListedAsOwn = ({ isInOwnList, isCommon, resource }: Replay): boolean =>
  isInOwnList && !isCommon && !FOLLOWED_KIND.test(resource.topic);

/** A field such as `userId` is the same in all of one user's records, and differs in another's. */
function hasOwnerField(replay: Replay): boolean {
  const { reader, siblings } = replay;
  return (
    siblings.some(({ hasSameOwner }) => !hasSameOwner) &&
    fieldsOf(replay).some(
      (field) =>
        OWNER_FIELD.test(field.label) &&
        isInEvery(reader.snapshots, field) &&
        siblings.every(({ snapshot, hasSameOwner }) => isInEvery([snapshot], field) === hasSameOwner),
    )
  );
}

const isHeading = ({ place }: Field): boolean => place === '<title>' || place === '<h1>';

function saysShared(field: Field): boolean {
  const { label, value } = field;
  if (isHeading(field)) return SHARED_ON_PURPOSE.test(labelOf(value));
  if (/\bshared with\b/.test(label)) return !/\b(no ?(body|one)|none)\b/.test(value);
  if (SHARED_ON_PURPOSE.test(label)) return /^(true|yes)$/.test(value);
  return VISIBILITY_FIELD.test(label) && OPEN_TO_OTHERS.test(labelOf(value));
}

function isProfile(replay: Replay, shown: readonly Content[]): boolean {
  const { resource, owner, anonymous } = replay;
  // Nobody has a list of their own profiles.
  const isInOwnList = anonymous !== undefined && isListedAsOwn(replay);
  return (
    resource.personId !== undefined ||
    resource.ids.some((id) => /\D/.test(id) && owner.names.includes(id.replace(/^[@~]/, ''))) ||
    (!isInOwnList && shown.some((field) => isHeading(field) && field.namesOwner)) ||
    fieldsOf(replay).some(
      (field) => PROFILE_FIELD.test(field.label) || (isHeading(field) && /\bprofile\b/.test(field.value)),
    )
  );
}
