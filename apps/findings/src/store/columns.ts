// How a result becomes a row of `scan_findings`. The columns are the Prisma schema's. One that is not named here takes
// the result's field of the same name, and follows the worse of two results. This also runs in the import worker.
import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  type Component,
  MAX_AFFECTED_VERSIONS,
  MAX_LOCATIONS,
  MAX_VULNERABILITY_IDS,
  type ReportedFinding,
} from '@sortie/contracts';
import {
  blankToNull,
  compareTexts,
  cvssBaseScore,
  fingerprintOf,
  identify,
  isWorse,
  snakeCased,
  type Source,
  toVulnerabilityIds,
  versionKey,
  vulnerabilityIdsIn,
} from '@sortie/domain';
import type { FileAcceptance, FileHistory, FileNote, ImportedResult } from '@sortie/scan-formats';
import type { Insertable } from 'kysely';
import { Prisma } from '../generated/browser.js';
import type { ScanFinding } from '../generated/tables.js';
import type { FormerIdentity } from '../matching/types.js';

type Result = ReportedFinding &
  Pick<ImportedResult, 'locations' | 'triage' | 'history' | 'category'> & {
    login?: string | null;
    /** The orchestrator gives it for a result that it has masked, from the result as the engine reported it. */
    fingerprint?: string;
  };

const SET_BY_STORE = [
  'id',
  'scanId',
  'targetId',
  'position',
  'updatedAt',
  'counterpart',
  'isOutdated',
] as const;
type ResultColumn = Exclude<keyof ScanFinding, (typeof SET_BY_STORE)[number]>;

export const RESULT_COLUMNS = Object.values(Prisma.ScanFindingScalarFieldEnum).filter(
  (name): name is ResultColumn => !SET_BY_STORE.some((own) => own === name),
);

export type MergedFinding = ReturnType<typeof toFinding>;

export function toFinding(result: Result, source: Source, createdAt: string) {
  const identity = identify(result, source);
  const { affectedUrl, scope, cvssVector, formerly, category } = result;
  const component = toComponent(result);
  const line = scope === 'code' ? result.line : null;
  const { tool, rule, location, method, parameter, anchor } = identity;
  return withOtherFields(result, {
    tool,
    rule,
    location,
    method,
    parameter,
    anchor,
    identityVersion: identity.version,
    fingerprint: result.fingerprint ?? fingerprintOf(identity, (text) => hash('sha256', text)),
    formerIdentity: (formerly ? identify(formerly, source) : undefined) as FormerIdentity | undefined,
    categories: category ? [category] : [],
    vulnerabilityIds: vulnerabilityIdsOf(result),
    component,
    versionKey: component?.version ? versionKey(component.version) : undefined,
    affectedVersions: union('affectedVersions', [
      component?.version ?? '',
      ...(result.affectedVersions ?? []),
    ]),
    ruleId: blankToNull(result.ruleId),
    scope: scope ?? 'page',
    cvssScore: result.cvssScore ?? (cvssVector ? cvssBaseScore(cvssVector) : null),
    cvssVector: blankToNull(cvssVector),
    description: result.description ?? '',
    evidence: result.evidence ?? '',
    reproduction: result.reproduction ?? [],
    remediation: result.remediation ?? '',
    line,
    locations: union('locations', [
      line ? `${affectedUrl}:${line}` : affectedUrl,
      ...(result.locations ?? []),
    ]),
    agent: blankToNull(result.agent) ?? tool,
    fileTriage: hasExpired(result.triage, createdAt) ? undefined : result.triage,
    fileHistory: historyOf(result, createdAt),
    createdAt,
  }) satisfies Pick<Insertable<ScanFinding>, ResultColumn>;
}

function toComponent({ component }: Result): Component | undefined {
  if (!component) return undefined;
  return {
    name: component.name,
    version: blankToNull(component.version),
    fixedVersion: blankToNull(component.fixedVersion),
    ecosystem: blankToNull(component.ecosystem),
    purl: blankToNull(component.purl),
  };
}

/** A title may name another flaw too, as in "Incomplete fix for …", so it comes last. */
function vulnerabilityIdsOf({ vulnerabilityIds, ruleId, title }: Result): string[] {
  if (vulnerabilityIds?.length) return toVulnerabilityIds(vulnerabilityIds);
  const inRule = vulnerabilityIdsIn(ruleId);
  return inRule.length > 0 ? inRule : vulnerabilityIdsIn(title);
}

/** Spreading the result would take five times as long, for each finding of an import. */
function withOtherFields<Own extends object>(result: Result, own: Own) {
  for (const name of RESULT_COLUMNS) if (!(name in own)) Reflect.set(own, name, Reflect.get(result, name));
  return own as Omit<Result, keyof Own> & Own;
}

/** The lists in which a finding gathers what its results have, and how long each may get. */
export const LIST_LIMITS = {
  locations: MAX_LOCATIONS,
  vulnerabilityIds: MAX_VULNERABILITY_IDS,
  affectedVersions: MAX_AFFECTED_VERSIONS,
  categories: 10_000,
};

/** A finding keeps the dates and notes of this many of one file's results. */
export const MAX_HISTORIES = 1000;

const union = (list: keyof typeof LIST_LIMITS, items: string[]): string[] =>
  [...new Set(items)].filter(Boolean).slice(0, LIST_LIMITS[list]);

/** The newest version's fix is the one that is an upgrade for them all. */
function newestComponent(first: MergedFinding, later: MergedFinding) {
  const isNewer = compareTexts(later.versionKey ?? '', first.versionKey ?? '') > 0;
  const { component, versionKey: key } = isNewer ? later : first;
  return { component, versionKey: key };
}

function formerIdentityOf(
  { formerIdentity: first }: MergedFinding,
  { formerIdentity: later }: MergedFinding,
) {
  return first && later && !isDeepStrictEqual(first, later)
    ? { ...first, isOneOfSeveral: true }
    : (first ?? later);
}

/** The columns that do not follow the worse result. The type makes `insert.ts` give a rule in SQL for each. */
export const mergedColumns = (first: MergedFinding, later: MergedFinding) => ({
  createdAt: first.createdAt,
  // Some of its locations may need the login, so a login outweighs none.
  login: first.login === '' ? later.login : first.login,
  locations: union('locations', [...first.locations, ...later.locations]),
  vulnerabilityIds: union('vulnerabilityIds', [...first.vulnerabilityIds, ...later.vulnerabilityIds]),
  affectedVersions: union('affectedVersions', [...first.affectedVersions, ...later.affectedVersions]),
  categories: union('categories', [...first.categories, ...later.categories]),
  ...newestComponent(first, later),
  formerIdentity: formerIdentityOf(first, later),
  // One suppressed result must not hide another that is not.
  fileTriage: first.fileTriage?.status === later.fileTriage?.status ? first.fileTriage : undefined,
  fileHistory:
    first.fileHistory?.concat(later.fileHistory ?? []).slice(0, MAX_HISTORIES) ?? later.fileHistory,
});

/** One finding for each identity, in the order first seen. */
export function mergeFindings(results: MergedFinding[]): MergedFinding[] {
  const merged = new Map<string, MergedFinding>();
  for (const later of results) {
    const first = merged.get(later.fingerprint);
    const worse = first && !isWorse(later.severity, first.severity) ? first : later;
    merged.set(later.fingerprint, first ? { ...worse, ...mergedColumns(first, later) } : later);
  }
  return [...merged.values()];
}

const hasExpired = (acceptance: FileAcceptance | undefined, now: string): boolean =>
  acceptance?.acceptedUntil !== undefined && new Date(acceptance.acceptedUntil) <= new Date(now);

/** An acceptance that has expired leaves its finding open. Any that is no longer in force leaves a note in its place. */
function historyOf({ history, triage }: Result, now: string): FileHistory[] | undefined {
  if (!history) return undefined;
  const { otherAcceptances = [], notes = [], ...rest } = history;
  const isAccepted = triage?.status === 'accepted_risk' && !hasExpired(triage, now);
  const endings = [...otherAcceptances, ...(triage?.status === 'accepted_risk' ? [triage] : [])].flatMap(
    (acceptance): FileNote[] => {
      const { note = '', acceptedUntil } = acceptance;
      if (hasExpired(acceptance, now))
        return [{ text: `The risk acceptance expired. ${note}`.trim(), at: acceptedUntil }];
      return isAccepted ? [] : [{ text: `The risk acceptance is no longer in force. ${note}`.trim() }];
    },
  );
  return [{ ...rest, notes: notes.length + endings.length > 0 ? [...notes, ...endings] : undefined }];
}

/** Findings as PostgreSQL takes them, so that another thread can prepare them. */
export interface FindingBatch {
  /** UTF-8 JSON, under the columns' stored names. */
  rows: Uint8Array<ArrayBuffer>;
  /** How many are new to their scan. */
  newCount: number;
  hasRepeats: boolean;
}

/** Rows that start with every key share one shape, which is quicker to fill and to write. */
const EMPTY_ROW = Object.fromEntries(['position', ...RESULT_COLUMNS].map((name) => [snakeCased(name), null]));

/** `findings` must be merged. Those whose fingerprints are not among `stored` take the scan's next positions. */
export function toBatch(
  findings: MergedFinding[],
  stored: ReadonlySet<string>,
  nextPosition: number,
): FindingBatch {
  let newCount = 0;
  const rows = findings.map((finding: Partial<Record<ResultColumn, unknown>> & MergedFinding) => {
    const row: Record<string, unknown> = { ...EMPTY_ROW };
    row.position = nextPosition + newCount;
    for (const name of RESULT_COLUMNS) row[snakeCased(name)] = finding[name] ?? undefined;
    if (!stored.has(finding.fingerprint)) newCount++;
    return row;
  });
  return {
    rows: new TextEncoder().encode(JSON.stringify(rows)),
    newCount,
    hasRepeats: newCount < rows.length,
  };
}
