import { DEFAULT_ENGINE, type Engine, imageDigest, IMPORT_ENGINE } from '@sortie/contracts';
import { z } from 'zod';

type Entry = [name: string, pinnedImage: string];

const NAME = /^[a-z\d][\w.-]{0,62}$/;
/** A leading dash would be an option to a container engine. */
const PINNED_IMAGE = /^([^-\p{Cc}]\P{Cc}*)@([^@]+)$/u;

const jsonEngines = z.record(
  z.string(),
  z.union([
    z.string(),
    z
      .strictObject({ ref: z.string(), digest: z.string() })
      .transform(({ ref, digest }) => `${ref}@${digest}`),
  ]),
);

class Problem extends Error {}

/** `name=ref@sha256:…` with commas between, or a JSON object of name to that image or to `{ref, digest}`. */
export const engineSetting = z
  .string()
  .transform((text, context) => {
    try {
      return (/^[{[]/.test(text) ? entriesOfJson(text) : entriesOfList(text)).map(toEngine);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  })
  .default([]);

function entriesOfList(text: string): Entry[] {
  const items = text.split(/[,\n]/).filter((item) => item.trim() !== '');
  return items.map((item, index) => {
    const [name = '', ...image] = item.split('=');
    if (image.length === 0) throw new Problem(`must have name=ref@sha256:… as entry ${index + 1}`);
    return [name, image.join('=')];
  });
}

function entriesOfJson(text: string): Entry[] {
  try {
    return Object.entries(jsonEngines.parse(JSON.parse(text)));
  } catch {
    throw new Problem('must be valid JSON: an object of name to "ref@sha256:…" or to {"ref", "digest"}');
  }
}

const fold = (typed: string): string => typed.trim().toLowerCase();

function toEngine([typedName, pinnedImage]: Entry, index: number, entries: Entry[]): Engine {
  const name = fold(typedName);
  if (!NAME.test(name))
    throw new Problem(
      `must name entry ${index + 1} with up to 63 letters, digits, dots, dashes and underscores`,
    );
  if (name === DEFAULT_ENGINE || name === IMPORT_ENGINE)
    throw new Problem(`must not use the name "${name}", which is reserved`);
  if (entries.findIndex(([other]) => fold(other) === name) < index)
    throw new Problem(`must not name "${name}" twice`);

  const [, imageRef, digest = ''] = PINNED_IMAGE.exec(pinnedImage.trim()) ?? [];
  if (!imageRef || !imageDigest.safeParse(fold(digest)).success)
    throw new Problem(`must pin "${name}" as ref@sha256: and 64 hex digits`);
  return { name, imageRef, imageDigest: fold(digest) };
}
