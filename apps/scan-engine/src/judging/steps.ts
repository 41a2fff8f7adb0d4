/** URLs come from the target, so a step that someone pastes must not let them reach the shell. */
export const shellQuoted = (text: string): string => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** The step that repeats a request, and shows the reply with its headers. */
export function curlStep(url: URL, headers: Record<string, string> = {}): string {
  const options = Object.entries(headers).map(([name, value]) => `-H ${shellQuoted(`${name}: ${value}`)}`);
  // -g keeps curl from expanding brackets and braces in the URL.
  return ['curl -sig', ...(url.protocol === 'https:' ? ['-k'] : []), ...options, shellQuoted(url.href)].join(
    ' ',
  );
}
