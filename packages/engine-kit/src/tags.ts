import { Tokenizer } from 'htmlparser2';

export interface Tag {
  /** In lower case. A closing tag's name starts with a slash. */
  name: string;
  attributes: ReadonlyMap<string, string>;
  /** The text up to the next tag: a title, a script's source, a sitemap's location. */
  text: string;
}

/** Bounds the memory that one document can take. */
export const MAX_TAGS = 100_000;

const NO_ATTRIBUTES: ReadonlyMap<string, string> = new Map();

/** A flat list, because building a tree takes quadratic time on deeply nested markup. */
export function readTags(source: string, { xmlMode = false } = {}): Tag[] {
  const tags: Tag[] = [];
  let tag: Tag = { name: '', attributes: NO_ATTRIBUTES, text: '' };
  let attributes: Map<string, string> | undefined;
  let attribute = { name: '', value: '' };

  const nameAt = (start: number, end: number) => source.slice(start, end).toLowerCase();
  const begin = (name: string) => {
    attributes = undefined;
    tag = { name, attributes: NO_ATTRIBUTES, text: '' };
    if (tags.push(tag) === MAX_TAGS) tokenizer.pause();
  };
  const ignore = () => undefined;

  const tokenizer = new Tokenizer(
    { xmlMode },
    {
      onopentagname: (start, end) => begin(nameAt(start, end)),
      onclosetag: (start, end) => begin(`/${nameAt(start, end)}`),
      onattribname: (start, end) => (attribute = { name: nameAt(start, end), value: '' }),
      onattribdata: (start, end) => (attribute.value += source.slice(start, end)),
      onattribentity: (codePoint) => (attribute.value += String.fromCodePoint(codePoint)),
      onattribend: () => {
        tag.attributes = attributes ??= new Map();
        // As in a browser, the first of two attributes with one name wins.
        if (!attributes.has(attribute.name)) attributes.set(attribute.name, attribute.value);
      },
      ontext: (start, end) => (tag.text += source.slice(start, end)),
      ontextentity: (codePoint) => (tag.text += String.fromCodePoint(codePoint)),
      oncdata: (start, end, endOffset) => (tag.text += source.slice(start, end - endOffset)),
      oncomment: ignore,
      ondeclaration: ignore,
      onend: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
  return tags;
}

/** An attribute whose value is a keyword, which HTML compares without regard to case. */
export const keywordOf = (tag: Tag, attribute: string): string =>
  tag.attributes.get(attribute)?.trim().toLowerCase() ?? '';
