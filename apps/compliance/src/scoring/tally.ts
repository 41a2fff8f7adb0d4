import type { SetAside } from '@sortie/contracts';
import { sumOf } from '../numbers.js';
import {
  addSetAside,
  countOf,
  countSetAside,
  isException,
  isFailure,
  isSerious,
  isUnresolved,
  type FindingGroup,
  worstFirst,
} from './findings.js';

/** What some findings mean for a control that they bear on. */
export interface Tally {
  failures: number;
  worst: FindingGroup | undefined;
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
export function tallyByCwe(groups: readonly FindingGroup[]): CweTally[] {
  const byCwe = new Map(groups.map(({ cweId }) => [cweId, [] as FindingGroup[]]));
  for (const group of groups) byCwe.get(group.cweId)?.push(group);
  return [...byCwe].map(([cweId, own]) => ({
    cweId,
    failures: countOf(own, isFailure),
    worst: worstOf(own.filter(isFailure)),
    hasCritical: own.some((group) => group.severity === 'critical' && isUnresolved(group)),
    exceptions: countOf(own, isException),
    setAside: countSetAside(own),
    seriousSetAside: countSetAside(own.filter(isSerious)),
  }));
}

const worstOf = (groups: readonly FindingGroup[]): FindingGroup | undefined => groups.toSorted(worstFirst)[0];
