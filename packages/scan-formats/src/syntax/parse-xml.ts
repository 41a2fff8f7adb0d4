import { SaxesParser } from 'saxes';
import { cutShortAt, invalidAt } from '../file-error.js';
import { MemoryLimit, type Mark } from './memory-limit.js';

export interface XmlTag {
  name: string;
  attributes: Partial<Record<string, string>>;
}

export interface XmlElement extends XmlTag {
  text: string;
  children: XmlElement[];
  line: number;
}

/** Handlers by element name. An element that has been handled is left out of its parent. */
type XmlHandlers = Record<string, (element: XmlElement) => void>;

/** XML forbids these, and scanners copy them from responses all the same. */
// eslint-disable-next-line no-control-regex
const FORBIDDEN_CHARACTERS = /[\0-\x08\v\f\x0E-\x1F\uFFFE\uFFFF]/g;
/** A reference to one, such as `&#0;`, stays as it is written. Each costs an exception, hence the limit. */
const MAX_FORBIDDEN_REFERENCES = 100_000;

/** No entity is ever expanded. */
export async function parseXml(text: AsyncIterable<string>, handlers: XmlHandlers): Promise<void> {
  const parser = new SaxesParser();
  const position = (): string => `line ${parser.line}, column ${Math.max(1, parser.column)}`;
  const memory = new MemoryLimit(position);
  const open: { element: XmlElement; mark: Mark }[] = [];
  const handlersByName = new Map(Object.entries(handlers));
  let elements = 0;
  let forbiddenReferences = 0;

  parser.on('error', ({ message }) => {
    // What follows a second colon is quoted from the file.
    const cause = /^\d+:\d+: ([^:.]*)/.exec(message)?.[1] ?? 'bad syntax';
    if (cause === 'malformed character entity' && ++forbiddenReferences <= MAX_FORBIDDEN_REFERENCES) return;
    throw invalidAt(position(), `the file is not well-formed XML (${cause})`);
  });

  parser.on('doctype', (doctype) => {
    if (!doctype.includes('<!ENTITY')) return;
    throw invalidAt(
      position(),
      'the DOCTYPE declares entities, which are never expanded',
      'Remove them, or export the report again',
    );
  });

  parser.on('opentag', ({ name, attributes }) => {
    elements++;
    const mark = memory.add(parser.position, parser.line, open.length);
    open.push({ element: { name, attributes, text: '', children: [], line: parser.line }, mark });
  });

  const addText = (added: string): void => {
    const element = open.at(-1)?.element;
    if (element?.children.length === 0 && (element.text !== '' || added.trim() !== '')) element.text += added;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);

  parser.on('closetag', () => {
    const closed = open.pop();
    if (!closed) return;
    const handle = handlersByName.get(closed.element.name);
    if (handle) {
      handle(closed.element);
      memory.release(closed.mark, parser.position);
    } else {
      open.at(-1)?.element.children.push(closed.element);
    }
  });

  let length = 0;
  for await (const chunk of text) {
    parser.write(chunk.replace(FORBIDDEN_CHARACTERS, '\uFFFD'));
    memory.checkSize((length += chunk.length));
  }
  if (open.length > 0 || elements === 0) throw cutShortAt(position(), 'XML');
  parser.close();
}

/** The opening tags of a text that may stop anywhere, or not be well-formed. */
export function openingTagsOf(text: string): XmlTag[] {
  const tags: XmlTag[] = [];
  const parser = new SaxesParser();
  parser.on('error', () => undefined);
  parser.on('opentag', (tag) => tags.push(tag));
  parser.write(text);
  return tags;
}

/** The text of each child, by its name. */
export const fieldsOf = ({ children }: XmlElement): Partial<Record<string, string>> =>
  Object.fromEntries(children.map(({ name, text }) => [name, text]));

export const childrenOf = ({ children }: XmlElement, name: string): XmlElement[] =>
  children.filter((child) => child.name === name);
