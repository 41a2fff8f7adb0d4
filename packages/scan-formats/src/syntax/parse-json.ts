import { Tokenizer, TokenParser, TokenType } from '@streamparser/json';
import { cutShortAt, invalidAt } from '../file-error.js';
import { Holding, type Mark } from './holding.js';
import { LineCounter } from './line-counter.js';
import { OPEN_BRACE, readWholeObject } from './whole-object.js';

export interface JsonItem {
  value: unknown;
  /** Where it begins. */
  line: number;
  /** The document that it is in, as far as that has been read. */
  root: unknown;
}

/**
 * Handlers by path: `$` is a whole document, and `$.runs.*` each item of its list `runs`. An item is taken out
 * of its list once it has been handled, which is what keeps a large document out of memory.
 */
export type JsonHandlers = Record<string, (item: JsonItem) => void>;

const PUNCTUATION = new Set([TokenType.COMMA, TokenType.COLON]);
const OPENERS = new Set([TokenType.LEFT_BRACE, TokenType.LEFT_BRACKET]);
const CLOSERS = new Set([TokenType.RIGHT_BRACE, TokenType.RIGHT_BRACKET]);

/** A list or an object that has been opened. */
interface Level {
  mark: Mark;
  path: string;
  isList: boolean;
}

/** Reads any number of JSON documents, one after another. */
export async function parseJson(text: AsyncIterable<string>, handlers: JsonHandlers): Promise<void> {
  const tokenizer = new Tokenizer();
  const parser = new TokenParser({ paths: Object.keys(handlers), separator: '' });
  const lines = new LineCounter();
  const holding = new Holding(() => lines.placeOf(offset));
  const open: Level[] = [];
  let latest: Mark | undefined;
  let latestString = '';
  let offset = 0;

  let chunk = Buffer.alloc(0);
  /** How much of the chunk has been read. The tokenizer gets it up to one brace at a time. */
  let readTo = 0;
  /** The bytes that the tokenizer was spared, which its offsets leave out. */
  let skipped = 0;

  // The library's own messages quote the file.
  const notJson = (at: number): Error => invalidAt(lines.placeOf(at), 'the file is not valid JSON');
  let failure: { error: unknown } | undefined;
  const fail = (error: unknown): never => {
    failure ??= { error };
    throw failure.error;
  };
  parser.onError = () => fail(notJson(offset));
  tokenizer.onError = ({ message }) => {
    const position = /absolute position "(\d+)"/.exec(message)?.[1];
    fail(notJson(position === undefined ? offset : Number(position) + skipped));
  };

  function pathOfNextValue(): string {
    const parent = open.at(-1);
    return parent ? `${parent.path}.${parent.isList ? '*' : latestString}` : '$';
  }

  const keysWithHandlers = keysWithHandlersBelow(Object.keys(handlers));

  /** Most of a file is small items with a handler, and no other within them. Each is passed on as a single value. */
  function takeWhole(path: string): boolean {
    const keysBelow = keysWithHandlers.get(path);
    if (!keysBelow || open.at(-1)?.isList === false) return false;
    const whole = readWholeObject(chunk, readTo - 1, open.length);
    if (!whole || keysBelow.some((key) => key in whole.value)) return false;

    skipped += whole.end - readTo;
    offset += whole.end - readTo;
    readTo = whole.end;
    parser.write({ token: TokenType.NULL, value: whole.value as unknown as null });
    return true;
  }

  tokenizer.onToken = (token) => {
    offset = token.offset + skipped;
    try {
      if (CLOSERS.has(token.token)) latest = open.pop()?.mark;
      else if (!PUNCTUATION.has(token.token)) latest = holding.add(offset, lines.lineAt(offset), open.length);
    } catch (error) {
      fail(error);
    }
    if (token.token === TokenType.STRING) latestString = token.value as string;
    if (latest && OPENERS.has(token.token)) {
      const level = { mark: latest, path: pathOfNextValue(), isList: token.token === TokenType.LEFT_BRACKET };
      if (!level.isList && takeWhole(level.path)) return;
      open.push(level);
    }
    parser.write(token);
  };

  parser.onValue = ({ value, key, parent, stack }) => {
    if (!latest || typeof key === 'string') return;
    const keys = [...stack.map((level) => level.key), key].slice(1);
    const path = ['$', ...keys.map((step) => (typeof step === 'number' ? '*' : step))].join('.');
    try {
      handlers[path]?.({ value, line: latest.line, root: stack[1]?.value ?? parent ?? value });
    } catch (error) {
      fail(error);
    }
    if (Array.isArray(parent)) parent.pop();
    holding.release(latest, offset);
  };

  for await (const part of text) {
    [chunk, readTo] = [Buffer.from(part), 0];
    lines.add(chunk);
    while (readTo < chunk.length) {
      const from = readTo;
      readTo = chunk.indexOf(OPEN_BRACE, from) + 1 || chunk.length;
      tokenizer.write(chunk.subarray(from, readTo));
    }
    holding.checkSize(lines.end);
  }
  if (open.length > 0) throw cutShortAt(lines.placeOf(lines.end), 'JSON');
  tokenizer.end();
}

/** For each path, the keys of its value that lead to another. */
const keysWithHandlersBelow = (paths: string[]): Map<string, string[]> =>
  new Map(
    paths.map((path) => [
      path,
      paths.flatMap((other) =>
        other.startsWith(`${path}.`) ? other.slice(path.length + 1).split('.', 1) : [],
      ),
    ]),
  );
