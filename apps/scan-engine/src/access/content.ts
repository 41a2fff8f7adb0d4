import { type Field, saysSomething, sensitivityOf } from './fields.js';
import { mentions, wholeWord } from './names.js';
import { isInEvery } from './reading.js';
import type { Asked, Trial } from './trial.js';

/** A field of the owner's reply. */
export interface Content extends Field {
  namesOwner: boolean;
  /** The reader has no other way to it. */
  isOwn: boolean;
}

/** What the owner gets each time, apart from echoes, and from what is said of every record of the kind. */
export function contentOf(trial: Trial): Content[] {
  const { owner, siblings } = trial;
  const withoutEcho = echoRemoverOf(trial);
  const wordings = siblings.map((sibling) => {
    const remove = echoRemoverOf(sibling);
    return new Set(sibling.reading.fields.map(({ value }) => remove(value)));
  });

  const stable = (owner.readings[0]?.fields ?? []).filter((field) => isInEvery(owner.readings, field));
  return stable.flatMap((field) => {
    const value = withoutEcho(field.value);
    const namesOwner = mentions({ ...field, value }, owner.names);
    const isWording = wordings.length > 0 && wordings.every((values) => values.has(value));
    const isKept = namesOwner || (saysSomething(value) && (!isWording || sensitivityOf(field)));
    return isKept ? { ...field, namesOwner, isOwn: saysSomething(value) && !isKnown(field, trial) } : [];
  });
}

function isKnown(field: Field, { reader, anonymous }: Trial): boolean {
  if (reader.ledger.hasSeen(field.value)) return true;
  return (
    anonymous !== undefined && (anonymous.ledger.hasSeen(field.value) || isInEvery(anonymous.readings, field))
  );
}

/** Takes out of a value what it repeats of the request. */
function echoRemoverOf({ url, subject }: Asked): (value: string) => string {
  const sent = [url.href, url.pathname, ...subject.ids, ...url.searchParams.values()].filter(Boolean);
  const patterns = sent.map((text) => wholeWord(text.toLowerCase(), 'g'));
  return (value) => patterns.reduce((rest, pattern) => rest.replace(pattern, ''), value);
}
