import { type Content, contentOf } from './content.js';
import { sensitivityOf } from './fields.js';
import { whyPrivate, whyShared } from './privacy.js';
import { isInEvery, type Snapshot } from './snapshot.js';
import type { Party, Replay } from './replay.js';

/**
 * `exposed`: the owner's private content came back. `open`: its content did, and may be meant to. `withheld`: the
 * owner got it, and the reader did not. `unclear`: none of these was shown.
 */
export type Judgement =
  | { is: 'exposed'; matched: Content[]; outOf: number; why: string }
  | { is: 'open' | 'unclear'; why: string }
  | { is: 'withheld' };

export const unclear = (why: string): Judgement => ({ is: 'unclear', why });

export function judge(replay: Replay): Judgement {
  const { owner, reader } = replay;
  if (!isAlways(owner, 'served')) return unclear('its owner is not served it');
  if (reader.snapshots.length === 0) return unclear('the other request got no reply');

  const content = contentOf(replay);
  const shown = new Set(content.filter((field) => isInEvery(reader.snapshots, field)));
  // "Signed in as" is the owner's too, and stays behind even when the rest leaks.
  const isLayout = (field: Content) => owner.history.isLayout(field) || (field.namesOwner && !field.isData);
  const own = content.filter((field) => field.isOwn && (shown.has(field) || !isLayout(field)));
  if (own.length === 0) return unclear('it holds nothing that only its owner is shown');

  const matched = own.filter((field) => shown.has(field));
  if (matched.length > own.length / 2 || matched.some((field) => sensitivityOf(field) === 'secret')) {
    const excuse = whyShared(replay);
    const why = !excuse && whyPrivate(replay, [...shown]);
    if (why) return { is: 'exposed', matched, outOf: own.length, why };
    return { is: 'open', why: excuse ?? 'nothing shows that it is private' };
  }

  const particular = content.filter((field) => !isLayout(field));
  if (stillComesBack(particular, reader)) return unclear('some of its content still comes back');
  return reader.snapshots.some(({ outcome }) => outcome === 'failed')
    ? unclear('the other request got an error, and no refusal')
    : { is: 'withheld' };
}

/** In any reply and under any name. What the reader could have had in another way counts too, if it is much. */
function stillComesBack(content: readonly Content[], reader: Party): boolean {
  const values = new Set(reader.snapshots.flatMap(({ fields }) => fields.map(({ value }) => value)));
  const back = content.filter(({ value }) => values.has(value));
  if (back.some((field) => sensitivityOf(field) === 'secret')) return true;
  // A refusal may share the page's wording, but none of its data.
  if (isAlways(reader, 'refused')) return back.some(({ isOwn, isData }) => isOwn && isData);
  return back.some(({ isOwn }) => isOwn) || back.filter(({ isData }) => isData).length > content.length / 2;
}

const isAlways = ({ snapshots }: Party, wanted: Snapshot['outcome']): boolean =>
  snapshots.length > 0 && snapshots.every(({ outcome }) => outcome === wanted);
