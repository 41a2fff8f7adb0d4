/** The parts that are there, with a blank line between them. */
export function paragraphs(...parts: (string | undefined)[]): string | undefined {
  const text = [...new Set(parts)].filter(Boolean).join('\n\n');
  return text === '' ? undefined : text;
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
