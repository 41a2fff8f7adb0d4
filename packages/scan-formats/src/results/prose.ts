/** The parts that are there, with a blank line between them. */
export function paragraphs(...parts: (string | undefined)[]): string | undefined {
  const given = parts.filter((part, index) => part && parts.indexOf(part) === index);
  return given.length > 1 ? given.join('\n\n') : given[0];
}

export function labelled(label: string, text: string | undefined): string | undefined {
  const trimmed = text?.trim();
  return trimmed ? `${label}:${trimmed.includes('\n') ? '\n' : ' '}${trimmed}` : undefined;
}

export const linesOf = (text: string | undefined): string[] =>
  (text ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** Colours and links. In XML, which forbids the escape character, it has been replaced or is a reference. */
const TERMINAL_CODES =
  // eslint-disable-next-line no-control-regex
  /\x1B(?:\[[\d;?]{0,40}[a-z]|\][^\x07\x1B]{0,2000}(?:\x07|\x1B\\)|\([a-z])|(?:\uFFFD|&#27;|&#x1B;)\[[\d;]{0,40}m/gi;

/** For text that was copied from a scanner's console. Nothing is left of one that had only codes. */
export const withoutTerminalCodes = (text: string | undefined): string | undefined => {
  const plain = text?.replace(TERMINAL_CODES, '').trim();
  return plain === '' ? undefined : plain;
};

/** For a title. A full stop ends it only before a capital or a quotation, and not in `e.g.` or `i.e.`. */
export const firstSentence = (text: string | undefined): string | undefined =>
  text
    ?.split(/\n\s{0,80}\n|(?<!\b\w\.\w)\.(?:\s{1,80}(?=[A-Z'"`])|$)/, 1)[0]
    ?.replace(/\s+/g, ' ')
    .trim();

/** A request or a response, as it was sent. */
export const httpMessage = (startLine: string[], headers: string[][], body?: string): string | undefined =>
  paragraphs([startLine.join(' '), ...headers.map((header) => header.join(': '))].join('\n').trim(), body);
