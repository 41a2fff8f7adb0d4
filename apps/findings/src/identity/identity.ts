import { hash } from 'node:crypto';
import type { MatchedOn, ReportedFinding } from '@sortie/contracts';
import { memoized } from '@sortie/domain';
import { toLocation } from './location.js';

/** Any change to what follows splits stored findings in two, so it needs a new version and a migration. */
const IDENTITY_VERSION = 1;

export interface Source {
  engine: string;
  scanUrl: string;
}

const fold = memoized((text) => text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim());

export const blankToNull = (text: string | null | undefined): string | null =>
  text === '' ? null : (text ?? null);

export const toolOf = (tool: string | null | undefined, { engine }: Source): string =>
  fold(blankToNull(tool) ?? engine);

export const methodOf = (method: string | null | undefined): string | null =>
  blankToNull(method?.toUpperCase());

/** What makes two results one finding. Severity, evidence and wording are no part of it. */
export const identify = (finding: ReportedFinding, source: Source): MatchedOn => ({
  version: IDENTITY_VERSION,
  tool: toolOf(finding.tool, source),
  rule: blankToNull(finding.ruleId) ?? `${finding.cweId ?? ''} ${fold(finding.title)}`.trim(),
  location: toLocation(finding.affectedUrl, finding.scope ?? 'page', source.scanUrl),
  method: methodOf(finding.method),
  parameter: blankToNull(finding.parameter),
  ...(finding.anchor && { anchor: finding.anchor }),
});

/** Hashed as a JSON array, so that text cannot slide from one part into the next. */
export function fingerprintOf({
  version,
  tool,
  rule,
  location,
  method,
  parameter,
  anchor,
}: MatchedOn): string {
  const parts = [tool, rule, location, method, parameter, ...(anchor ? [anchor] : [])];
  return `v${version}:${hash('sha256', JSON.stringify(parts))}`;
}
