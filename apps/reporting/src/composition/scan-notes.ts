import type { Incomplete, ScanOutcome, ScanRules, ScanWarning } from '@sortie/contracts';
import { groupBy } from '@sortie/domain';
import { type EndedScan, isImport } from '@sortie/projection';

/** What reports say of a scan. These are stored, so only optional fields may be added. */
export interface ScanNote {
  id: string;
  number: number;
  outcome: ScanOutcome;
  kind: 'scan' | 'retest' | 'import';
  /** The tools that ran or else the engine; or those that have results in the file. */
  tools: string[];
  engine: string;
  imageDigest: string | null;
  endedAt: string;
  scanUrl: string;
  branch?: string;
  commit?: string;
  login: string | null;
  rules: Pick<ScanRules, 'authorization' | 'excludePaths' | 'maxRequestsPerSecond' | 'maxMinutes'>;
  urlsTested: number;
  checkCount: number;
  cweIds: string[];
  warnings: ScanWarning[];
  incomplete?: Incomplete | null;
}

const distinct = (values: string[]): string[] =>
  [...new Set(values)].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));

export function toScanNote(scan: EndedScan): ScanNote {
  const { id, outcome, engine, scanUrl, login, urlsTested, warnings, incomplete, checks } = scan;
  const { authorization, excludePaths, maxRequestsPerSecond, maxMinutes } = scan.rules;
  const tools = distinct([...scan.importedTools, ...checks.map(({ tool }) => tool)]);
  return {
    ...{ id, outcome, engine, scanUrl, login, urlsTested, warnings, incomplete },
    ...scan.context,
    number: scan.scanNumber,
    kind: isImport(scan) ? 'import' : scan.isRetest ? 'retest' : 'scan',
    tools: tools.length > 0 || isImport(scan) ? tools : [engine],
    imageDigest: scan.scanImageDigest,
    endedAt: scan.settledAt,
    rules: { authorization, excludePaths, maxRequestsPerSecond, maxMinutes },
    checkCount: new Set(checks.map(({ tool, ruleId }) => `${tool} ${ruleId}`)).size,
    cweIds: distinct(checks.flatMap(({ cweId }) => cweId ?? [])),
  };
}

/** A later scan of the same source takes its place in the report. A retest takes no other's place. */
export const sourceOf = ({ kind, engine, tools }: ScanNote): string | null =>
  ({ scan: `engine ${engine}`, import: `import ${tools.join(', ')}`, retest: null })[kind];

export interface ScanRecord {
  /** These two are the latest that completed. */
  latest: ScanNote;
  previous?: ScanNote;
  /** The latest completed scan of each source, newest first. */
  sources: ScanNote[];
  /** The last scan, where that did not complete. */
  unfinished?: ScanNote;
}

/** Picks what a report rests on. There is no report until a scan has completed. */
export function toScanRecord(notes: ScanNote[]): ScanRecord | undefined {
  const newestFirst = notes.toSorted((a, b) => b.number - a.number);
  const completed = newestFirst.filter(({ outcome }) => outcome === 'completed');
  const [latest, previous] = completed;
  if (!latest) return undefined;

  const bySource = groupBy(completed, sourceOf);
  const sources = [...bySource].flatMap(([source, [newest]]) => (source === null ? [] : newest));
  const [last] = newestFirst;
  return { latest, previous, sources, unfinished: last === latest ? undefined : last };
}
