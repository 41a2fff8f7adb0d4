import { type Field, saysSomething, sensitivityOf } from './fields.js';
import { mentions, wholeWord } from './names.js';
import { isInEvery } from './snapshot.js';
import type { Asked, Replay } from './replay.js';

/** A field of the owner's reply. */
export interface Content extends Field {
  namesOwner: boolean;
  /** The reader has no other way to it. */
  isOwn: boolean;
}

/** What the owner gets each time, apart from echoes, and from what is said of every record of the kind. */
export function contentOf(replay: Replay): Content[] {
  const { owner, siblings } = replay;
  const withoutEcho = echoRemoverOf(replay);
  const wordings = siblings.map((sibling) => {
    const remove = echoRemoverOf(sibling);
    return new Set(sibling.snapshot.fields.map(({ value }) => remove(value)));
  });

  const stable = (owner.snapshots[0]?.fields ?? []).filter((field) => isInEvery(owner.snapshots, field));
  return stable.flatMap((field) => {
    const value = withoutEcho(field.value);
    const namesOwner = mentions({ ...field, value }, owner.names);
    const isWording = wordings.length > 0 && wordings.every((values) => values.has(value));
    const isKept = namesOwner || (saysSomething(value) && (!isWording || sensitivityOf(field)));
    return isKept ? { ...field, namesOwner, isOwn: saysSomething(value) && !isKnown(field, replay) } : [];
  });
}

function isKnown(field: Field, { reader, anonymous }: Replay): boolean {
  if (reader.history.hasSeen(field.value)) return true;
  return (
    anonymous !== undefined &&
    (anonymous.history.hasSeen(field.value) || isInEvery(anonymous.snapshots, field))
  );
}

/** Takes out of a value what it repeats of the request. */
function echoRemoverOf({ url, resource }: Asked): (value: string) => string {
  const sent = [url.href, url.pathname, ...resource.ids, ...url.searchParams.values()].filter(Boolean);
  const patterns = sent.map((text) => wholeWord(text.toLowerCase(), 'g'));
  return (value) => patterns.reduce((rest, pattern) => rest.replace(pattern, ''), value);
}
