import { JSONParser, Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { cutShortAt, invalidAt } from '../file-error.js';
import { MemoryLimit, type Mark } from './memory-limit.js';
import { LineCounter } from './line-counter.js';

export interface JsonItem {
  value: unknown;
  /** Where it begins. */
  line: number;
  /** The name of the list that it is in. */
  list?: string;
  /** The document that it is in, as far as that has been read. */
  root: unknown;
}

/**
 * Handlers by path: `$` is a whole document, and `$.runs.*` each item of its list `runs`. An item is taken out
 * of its list once it has been handled, which is what keeps a large document out of memory. A list's name
 * may be `*` too, for an object that is a table of lists.
 */
export type JsonHandlers = Record<string, (item: JsonItem) => void>;

/** The same for the members of an object that is a table, by that object's path, such as `$.advisories`. */
export type MemberHandlers = Record<string, (name: string, member: Pick<JsonItem, 'value' | 'line'>) => void>;

const PUNCTUATION = new Set([TokenType.COMMA, TokenType.COLON]);
const OPENERS = new Set([TokenType.LEFT_BRACE, TokenType.LEFT_BRACKET]);
const CLOSERS = new Set([TokenType.RIGHT_BRACE, TokenType.RIGHT_BRACKET]);

/** Reads any number of JSON documents, one after another. */
export async function parseJson(
  text: AsyncIterable<string>,
  handlers: JsonHandlers,
  tables: MemberHandlers = {},
): Promise<void> {
  const tokenizer = new Tokenizer();
  const paths = [...Object.keys(handlers), ...Object.keys(tables).map((path) => `${path}.*`)];
  const parser = new TokenParser({ paths, separator: '' });
  const lines = new LineCounter();
  const memory = new MemoryLimit(() => lines.positionOf(offset));
  /** The lists and objects that have been opened. */
  const open: Mark[] = [];
  let latest: Mark | undefined;
  let offset = 0;

  // The library's own messages quote the file.
  const notJson = (at: number): Error => invalidAt(lines.positionOf(at), 'the file is not valid JSON');
  let failure: { error: unknown } | undefined;
  const fail = (error: unknown): never => {
    failure ??= { error };
    throw failure.error;
  };
  parser.onError = () => fail(notJson(offset));
  tokenizer.onError = ({ message }) => {
    const at = /absolute position "(\d+)"/.exec(message)?.[1];
    fail(notJson(at === undefined ? offset : Number(at)));
  };

  tokenizer.onToken = (token) => {
    offset = token.offset;
    try {
      if (CLOSERS.has(token.token)) latest = open.pop();
      else if (!PUNCTUATION.has(token.token)) latest = memory.add(offset, lines.lineAt(offset), open.length);
    } catch (error) {
      fail(error);
    }
    if (latest && OPENERS.has(token.token)) open.push(latest);
    parser.write(token);
  };

  parser.onValue = ({ value, key, parent, stack }) => {
    if (!latest) return;
    const keys = [...stack.map((level) => level.key), key].slice(1);
    const steps = ['$', ...keys.map((step) => (typeof step === 'number' ? '*' : step))];
    try {
      if (typeof key === 'string') {
        const handler = tables[steps.slice(0, -1).join('.')];
        if (!handler || !parent) return;
        handler(key, { value, line: latest.line });
        Reflect.deleteProperty(parent, key);
      } else {
        const name = keys.at(-2);
        const list = typeof name === 'string' ? name : undefined;
        const handler =
          handlers[steps.join('.')] ??
          (list === undefined ? undefined : handlers[steps.with(-2, '*').join('.')]);
        handler?.({ value, line: latest.line, list, root: stack[1]?.value ?? parent ?? value });
        if (Array.isArray(parent)) parent.pop();
      }
    } catch (error) {
      fail(error);
    }
    memory.release(latest, offset);
  };

  for await (const part of text) {
    const chunk = Buffer.from(part);
    lines.add(chunk);
    tokenizer.write(chunk);
    memory.checkSize(lines.end);
  }
  if (open.length > 0) throw cutShortAt(lines.positionOf(lines.end), 'JSON');
  tokenizer.end();
}

/** The first document of a text that may stop anywhere, as far as it is valid. */
export function firstValueOf(text: string): unknown {
  const parser = new JSONParser({ emitPartialValues: true });
  let first: unknown;
  parser.onValue = ({ value, parent, stack }) => (first ??= stack[1]?.value ?? parent ?? value);
  parser.onError = () => undefined;
  parser.write(text);
  return first;
}
