// The columns of `scan_findings` that a result fills, from the Prisma schema. This also runs in the import worker.
import { MAX_AFFECTED_VERSIONS, MAX_LOCATIONS, MAX_VULNERABILITY_IDS } from '@sortie/contracts';
import { Prisma } from '../generated/browser.js';
import type { ScanFinding } from '../generated/tables.js';

const SET_BY_STORE = [
  'id',
  'scanId',
  'targetId',
  'position',
  'updatedAt',
  'counterpart',
  'isOutdated',
] as const;
export type ResultColumn = Exclude<keyof ScanFinding, (typeof SET_BY_STORE)[number]>;

export const RESULT_COLUMNS = Object.values(Prisma.ScanFindingScalarFieldEnum).filter(
  (name): name is ResultColumn => !SET_BY_STORE.some((own) => own === name),
);

/** The lists in which a finding gathers what its results have, and how long each may get. */
export const LIST_LIMITS = {
  locations: MAX_LOCATIONS,
  vulnerabilityIds: MAX_VULNERABILITY_IDS,
  affectedVersions: MAX_AFFECTED_VERSIONS,
  categories: 10_000,
};

export type ListColumn = keyof typeof LIST_LIMITS;
export const LISTS = Object.keys(LIST_LIMITS) as ListColumn[];

/** It keeps one item too many, by which `storeBatch` knows that the list is not whole. */
export const toList = (list: ListColumn, items: string[]): string[] =>
  [...new Set(items)].filter(Boolean).slice(0, LIST_LIMITS[list] + 1);
