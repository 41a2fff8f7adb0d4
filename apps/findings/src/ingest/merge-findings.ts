import { MAX_LOCATIONS, type ReportedFinding, type ResultBatch } from '@sortie/contracts';
import { cvssBaseScore, isWorse } from '@sortie/domain';
import { newId } from '@sortie/service-kit';
import { blankToNull, fingerprintOf, identify, type Source } from '../identity/identity.js';

export type MergedFinding = ReturnType<typeof toMerged>;

/** One finding for each identity, in the order first seen, worded by its worst result and listing every location. */
export function mergeFindings(batches: ResultBatch[], source: Source): MergedFinding[] {
  const merged = new Map<string, MergedFinding>();

  for (const { events, receivedAt } of batches) {
    for (const event of events) {
      if (event.type !== 'finding') continue;
      const result = toMerged(event.finding, source, receivedAt);
      const first = merged.get(result.fingerprint);
      merged.set(result.fingerprint, first ? merge(first, result) : result);
    }
  }
  return [...merged.values()];
}

const merge = (first: MergedFinding, later: MergedFinding): MergedFinding => ({
  ...(isWorse(later.severity, first.severity) ? later : first),
  id: first.id,
  createdAt: first.createdAt,
  locations: [...new Set([...first.locations, ...later.locations])].slice(0, MAX_LOCATIONS),
});

function toMerged(finding: ReportedFinding, source: Source, createdAt: string) {
  const identity = identify(finding, source);
  return {
    id: newId(),
    fingerprint: fingerprintOf(identity),
    ...identity,
    ruleId: blankToNull(finding.ruleId),
    scope: finding.scope ?? 'page',
    title: finding.title,
    severity: finding.severity,
    cvssScore: finding.cvssScore ?? (finding.cvssVector ? cvssBaseScore(finding.cvssVector) : null),
    cvssVector: blankToNull(finding.cvssVector),
    cweId: finding.cweId,
    description: finding.description ?? '',
    evidence: finding.evidence ?? '',
    reproduction: finding.reproduction ?? [],
    remediation: finding.remediation ?? '',
    affectedUrl: finding.affectedUrl,
    locations: [finding.affectedUrl],
    agent: blankToNull(finding.agent) ?? identity.tool,
    createdAt,
  };
}
