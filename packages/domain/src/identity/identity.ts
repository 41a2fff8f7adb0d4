import { memoized } from '../memoized.js';
import { toLocation } from './location.js';

/** Any change to what follows splits stored findings in two, so it needs a new version and a migration. */
const IDENTITY_VERSION = 1;

/** How the anchor of a leaked secret begins. A keyed hash follows: of the secret, or of the text round a masked one. */
export const SECRET_ANCHOR = 'secret/';
export const MASKED_SECRET_ANCHOR = 'masked/';

/** The anchor of a finding on a host or on one of its ports, alone or before a slash. */
export const HOST_ANCHOR = 'network-host';

export interface Source {
  engine: string;
  scanUrl: string;
}

/** The part of a reported finding that its identity is made from. */
export interface Identifiable {
  title: string;
  affectedUrl: string;
  scope?: 'page' | 'site' | 'code' | null;
  tool?: string | null;
  ruleId?: string | null;
  cweId?: string | null;
  method?: string | null;
  parameter?: string | null;
  anchor?: string | null;
  component?: { name: string } | null;
}

export const foldName = memoized((text) => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim());

export const blankToNull = (text: string | null | undefined): string | null =>
  text === '' ? null : (text ?? null);

export const toolOf = (tool: string | null | undefined, { engine }: Source): string =>
  foldName(blankToNull(tool) ?? engine);

export const methodOf = (method: string | null | undefined): string | null =>
  blankToNull(method?.toUpperCase());

export const ruleOf = ({ ruleId, cweId, title }: Pick<Identifiable, 'ruleId' | 'cweId' | 'title'>): string =>
  blankToNull(ruleId) ?? `${cweId ?? ''} ${foldName(title)}`.trim();

const anchorOf = ({ anchor, component }: Identifiable) =>
  blankToNull(anchor) ?? component?.name.toLowerCase();

export const isOnHost = ({ scope, anchor }: Pick<Identifiable, 'scope' | 'anchor'>): boolean =>
  scope === 'site' && anchor?.split('/', 1)[0] === HOST_ANCHOR;

/** A host's address is no web address. As one, the host would be its port 443, and a UDP port its TCP port. */
const locationOf = (finding: Identifiable, { scanUrl }: Source): string =>
  isOnHost(finding) ? finding.affectedUrl : toLocation(finding.affectedUrl, finding.scope ?? 'page', scanUrl);

/** What makes two results one finding. Severity, evidence and wording are no part of it. */
export const identify = (finding: Identifiable, source: Source) => ({
  version: IDENTITY_VERSION,
  tool: toolOf(finding.tool, source),
  rule: ruleOf(finding),
  location: locationOf(finding, source),
  method: methodOf(finding.method),
  parameter: blankToNull(finding.parameter),
  anchor: anchorOf(finding),
});

/**
 * Hashed as a JSON array, so that text cannot slide from one part into the next.
 * The caller brings the hash, in hex, since this package also runs in browsers.
 */
export function fingerprintOf(
  { version, tool, rule, location, method, parameter, anchor }: ReturnType<typeof identify>,
  sha256: (text: string) => string,
): string {
  const parts = [tool, rule, location, method, parameter, ...(anchor ? [anchor] : [])];
  return `v${version}:${sha256(JSON.stringify(parts))}`;
}
