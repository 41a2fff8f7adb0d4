/** Where in a script a character lies. A string is named by its quote. */
export type Context = 'code' | "'" | '"' | '`' | '//' | '/*' | 'regex' | 'unknown';

interface Span {
  context: Context;
  end: number;
}

/** After one of these a slash starts a regular expression, and after anything else it divides. */
const BEFORE_REGEX = /(?:^|[(,=:[!&|?{};+*%<>~^-]|\b(?:return|typeof|case))$/;

/** The context of each occurrence of a word in a script, found in one pass. */
export function contextsOf(word: string, source: string): Context[] {
  const contexts: Context[] = [];
  let at = source.indexOf(word);
  for (const { context, end } of at === -1 ? [] : spansOf(source)) {
    for (; at !== -1 && at < end; at = source.indexOf(word, at + word.length)) contexts.push(context);
    if (at === -1) break;
  }
  return contexts;
}

/** False when a literal never ends, which casts doubt on the reading of all that came before it too. */
export function isReadable(source: string): boolean {
  for (const { context } of spansOf(source)) if (context === 'unknown') return false;
  return true;
}

/** Not a parser, since a script that a marker has broken no longer parses. */
function* spansOf(source: string): Generator<Span> {
  /** For each open brace, whether it began a template's placeholder. */
  const braces: boolean[] = [];
  let recent = '';

  for (let at = 0; at < source.length;) {
    const character = source.charAt(at);
    const pair = source.slice(at, at + 2);
    let span: Span = { context: 'code', end: at + 1 };

    if (pair === '//') span = { context: pair, end: endOf('\n', source, at + 2) };
    else if (pair === '/*') span = { context: pair, end: endOf('*/', source, at + 2) };
    else if (character === '"' || character === "'") span = stringFrom(character, source, at + 1);
    else if (character === '/' && BEFORE_REGEX.test(recent)) span = regexFrom(source, at + 1);
    else if (character === '{') braces.push(false);
    else if (character === '`' || (character === '}' && braces.pop())) {
      span = stringFrom('`', source, at + 1);
      if (source[span.end - 1] === '{') braces.push(true);
    }

    yield span;
    const isComment = pair === '//' || pair === '/*';
    if (!isComment && character.trim()) recent = recent.slice(-7) + lastOf(span, source);
    at = span.end;
  }
}

/** A regular expression ends in a slash, but is a value like any other. */
const lastOf = ({ context, end }: Span, source: string): string =>
  context === 'regex' ? ')' : source.charAt(end - 1);

function endOf(closer: string, source: string, from: number): number {
  const at = source.indexOf(closer, from);
  return at === -1 ? source.length : at + closer.length;
}

const lostIn = (source: string): Span => ({ context: 'unknown', end: source.length });

function stringFrom(quote: "'" | '"' | '`', source: string, from: number): Span {
  for (let at = from; at < source.length; at++) {
    if (source[at] === '\\') at++;
    else if (source[at] === quote) return { context: quote, end: at + 1 };
    else if (quote === '`' && source.startsWith('${', at)) return { context: quote, end: at + 2 };
    else if (quote !== '`' && source[at] === '\n') break;
  }
  return lostIn(source);
}

function regexFrom(source: string, from: number): Span {
  let isInClass = false;
  for (let at = from; at < source.length && source[at] !== '\n'; at++) {
    if (source[at] === '\\') at++;
    else if (source[at] === '[' || source[at] === ']') isInClass = source[at] === '[';
    else if (source[at] === '/' && !isInClass) return { context: 'regex', end: at + 1 };
  }
  return lostIn(source);
}
