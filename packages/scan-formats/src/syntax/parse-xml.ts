import { SaxesParser } from 'saxes';
import { cutShortAt, invalidAt } from '../file-error.js';
import { Holding, type Mark } from './holding.js';

export interface XmlElement {
  name: string;
  attributes: Partial<Record<string, string>>;
  text: string;
  children: XmlElement[];
  line: number;
}

/** Handlers by element name. An element that has been handled is left out of its parent. */
export type XmlHandlers = ReadonlyMap<string, (element: XmlElement) => void>;

/** XML forbids these, and scanners copy them from responses all the same. */
// eslint-disable-next-line no-control-regex
const FORBIDDEN_CHARACTERS = /[\0-\x08\v\f\x0E-\x1F\uFFFE\uFFFF]/g;
/** A reference to one, such as `&#0;`, stays as it is written. Each costs an exception, hence the limit. */
const MAX_FORBIDDEN_REFERENCES = 100_000;

/** Reads an XML document with the handlers that its root element calls for. No entity is ever expanded. */
export async function parseXml(
  text: AsyncIterable<string>,
  handlersFor: (root: string, attributes: XmlElement['attributes']) => XmlHandlers,
): Promise<void> {
  const parser = new SaxesParser();
  const place = (): string => `line ${parser.line}, column ${Math.max(1, parser.column)}`;
  const holding = new Holding(place);
  const open: { element: XmlElement; mark: Mark }[] = [];
  let handlers: XmlHandlers | undefined;
  let forbiddenReferences = 0;

  parser.on('error', ({ message }) => {
    // What follows a second colon is quoted from the file.
    const cause = /^\d+:\d+: ([^:.]*)/.exec(message)?.[1] ?? 'bad syntax';
    if (cause === 'malformed character entity' && ++forbiddenReferences <= MAX_FORBIDDEN_REFERENCES) return;
    throw invalidAt(place(), `the file is not well-formed XML (${cause})`);
  });

  parser.on('doctype', (doctype) => {
    if (!doctype.includes('<!ENTITY')) return;
    throw invalidAt(
      place(),
      'the DOCTYPE declares entities, which are never expanded',
      'Remove them, or export the report again',
    );
  });

  parser.on('opentag', ({ name, attributes }) => {
    handlers ??= handlersFor(name, attributes);
    const mark = holding.add(parser.position, parser.line, open.length);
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
    const handle = handlers?.get(closed.element.name);
    if (handle) {
      handle(closed.element);
      holding.release(closed.mark, parser.position);
    } else {
      open.at(-1)?.element.children.push(closed.element);
    }
  });

  let length = 0;
  for await (const chunk of text) {
    parser.write(chunk.replace(FORBIDDEN_CHARACTERS, '\uFFFD'));
    holding.checkSize((length += chunk.length));
  }
  if (open.length > 0 || !handlers) throw cutShortAt(place(), 'XML');
  parser.close();
}

/** The text of each child, by its name. */
export const fieldsOf = ({ children }: XmlElement): Partial<Record<string, string>> =>
  Object.fromEntries(children.map(({ name, text }) => [name, text]));

export const childrenOf = ({ children }: XmlElement, name: string): XmlElement[] =>
  children.filter((child) => child.name === name);
