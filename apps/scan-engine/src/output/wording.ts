const MAX_SHOWN = 5;
const MAX_LENGTH = 100;

/** The first few paths, short enough for a warning. */
export function someOf(paths: readonly string[]): string {
  const shown = paths.slice(0, MAX_SHOWN).map((path) => path.slice(0, MAX_LENGTH));
  const rest = paths.length - shown.length;
  return shown.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
