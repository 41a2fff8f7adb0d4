// What Grype's JSON and its SARIF share, so that both give the same findings.

export const GRYPE = 'grype';

/** A path begins with a slash though it is within what was scanned, and a nested archive follows a colon. */
export const toInnerPath = (path: string | undefined): string | undefined =>
  path?.replace(/^[/\\]+/, '').replace(/(?<=\.[ejw]ar):.*/s, '');
