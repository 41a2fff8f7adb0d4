import { hash } from 'node:crypto';
import { MAX_LOCATIONS, type ReportedFinding } from '@sortie/contracts';
import { blankToNull, cvssBaseScore, fingerprintOf, identify, isWorse, type Source } from '@sortie/domain';
import type { ImportedResult } from '@sortie/scan-formats';

type Result = ReportedFinding &
  Pick<ImportedResult, 'locations' | 'triage'> & {
    login?: string | null;
    /** The orchestrator gives it for a result that it has masked, from the result as the engine reported it. */
    fingerprint?: string;
  };
export type MergedFinding = ReturnType<typeof toFinding>;

/** One finding for each identity, in the order first seen, worded by its worst result and listing every location. */
export function mergeFindings(results: MergedFinding[]): MergedFinding[] {
  const merged = new Map<string, MergedFinding>();
  for (const result of results) {
    const first = merged.get(result.fingerprint);
    merged.set(result.fingerprint, first ? merge(first, result) : result);
  }
  return [...merged.values()];
}

const merge = (first: MergedFinding, later: MergedFinding): MergedFinding => ({
  ...(isWorse(later.severity, first.severity) ? later : first),
  createdAt: first.createdAt,
  // Some of its locations may be closed to strangers, so a login outweighs none.
  login: first.login === '' ? later.login : first.login,
  locations: distinctLocations([...first.locations, ...later.locations]),
  // One suppressed result must not hide another that is not.
  fileTriage: first.fileTriage?.status === later.fileTriage?.status ? first.fileTriage : undefined,
});

const distinctLocations = (locations: string[]): string[] => [...new Set(locations)].slice(0, MAX_LOCATIONS);

const hasExpired = (triage: Result['triage'], now: string): boolean =>
  triage?.acceptedUntil !== undefined && new Date(triage.acceptedUntil) <= new Date(now);

export function toFinding(result: Result, source: Source, createdAt: string) {
  const identity = identify(result, source);
  const { affectedUrl, scope, cvssVector } = result;
  const line = scope === 'code' ? result.line : null;
  return {
    fingerprint: result.fingerprint ?? fingerprintOf(identity, (text) => hash('sha256', text)),
    // Spreading the identity would make this object several times as slow to build and to read.
    version: identity.version,
    tool: identity.tool,
    rule: identity.rule,
    location: identity.location,
    method: identity.method,
    parameter: identity.parameter,
    anchor: identity.anchor,
    ruleId: blankToNull(result.ruleId),
    scope: scope ?? 'page',
    title: result.title,
    severity: result.severity,
    cvssScore: result.cvssScore ?? (cvssVector ? cvssBaseScore(cvssVector) : null),
    cvssVector: blankToNull(cvssVector),
    cweId: result.cweId,
    description: result.description ?? '',
    evidence: result.evidence ?? '',
    reproduction: result.reproduction ?? [],
    remediation: result.remediation ?? '',
    affectedUrl,
    line,
    locations: distinctLocations([
      line ? `${affectedUrl}:${line}` : affectedUrl,
      ...(result.locations ?? []),
    ]),
    agent: blankToNull(result.agent) ?? identity.tool,
    login: result.login,
    fileTriage: hasExpired(result.triage, createdAt) ? undefined : result.triage,
    createdAt,
  };
}
