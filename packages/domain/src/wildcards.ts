/** `*` stands for any text. Not a regular expression, because many wildcards would make one backtrack for minutes. */
export function matchesWildcards(text: string, pattern: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;

  let from = first.length;
  for (const part of middle) {
    const at = text.indexOf(part, from);
    if (at === -1) return false;
    from = at + part.length;
  }
  return text.slice(from).endsWith(last);
}
