import type { SetAside } from '@sortie/contracts';
import { sumOf } from '../numbers.js';
import {
  addSetAside,
  countSetAside,
  isException,
  isFailure,
  isSerious,
  isUnresolved,
  type ScoredFinding,
  worstFirst,
} from './findings.js';

/** What some findings mean for a control that they bear on. */
export interface Tally {
  failures: number;
  worst: ScoredFinding | undefined;
  /** One of them is critical, and unresolved. */
  hasCritical: boolean;
  exceptions: number;
  setAside: SetAside;
  /** The critical and high findings among those. */
  seriousSetAside: SetAside;
}

export const addTallies = (tallies: readonly Tally[]): Tally => ({
  failures: sumOf(tallies.map(({ failures }) => failures)),
  worst: worstOf(tallies.flatMap(({ worst }) => worst ?? [])),
  hasCritical: tallies.some(({ hasCritical }) => hasCritical),
  exceptions: sumOf(tallies.map(({ exceptions }) => exceptions)),
  setAside: addSetAside(tallies.map(({ setAside }) => setAside)),
  seriousSetAside: addSetAside(tallies.map(({ seriousSetAside }) => seriousSetAside)),
});

export interface CweTally extends Tally {
  cweId: string | null;
}

/** After this, each framework costs only as much as there are CWEs. */
export function tallyByCwe(findings: readonly ScoredFinding[]): CweTally[] {
  const groups = new Map<string | null, ScoredFinding[]>();
  for (const finding of findings) {
    const group = groups.get(finding.cweId);
    if (group) group.push(finding);
    else groups.set(finding.cweId, [finding]);
  }
  return [...groups].map(([cweId, group]) => ({ cweId, ...tallyOf(group) }));
}

function tallyOf(findings: readonly ScoredFinding[]): Tally {
  const failures = findings.filter(isFailure);
  return {
    failures: failures.length,
    worst: worstOf(failures),
    hasCritical: findings.some((finding) => finding.severity === 'critical' && isUnresolved(finding)),
    exceptions: findings.filter(isException).length,
    setAside: countSetAside(findings),
    seriousSetAside: countSetAside(findings.filter(isSerious)),
  };
}

const worstOf = (findings: readonly ScoredFinding[]): ScoredFinding | undefined =>
  findings.toSorted(worstFirst)[0];
