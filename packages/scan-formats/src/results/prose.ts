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
