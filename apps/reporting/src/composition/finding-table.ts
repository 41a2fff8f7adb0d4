import {
  type Block,
  type Column,
  type Line,
  paragraph,
  type Run,
  severityTag,
  type SnapshotFinding,
} from '@sortie/contracts';
import { countSeverities, present, toStorable } from '@sortie/domain';
import type { Outline } from './outline.js';
import { bySeverity, quantity, shortTitleOf } from './wording.js';

/** Findings are numbered as they stand in this one text, to be easy to speak of. Their ids are what lasts. */
export const numberedTitle = (finding: SnapshotFinding, index: number): string =>
  `${index + 1}. ${shortTitleOf(finding)}`;

export const sectionIdOf = (index: number): string => `finding-${index + 1}`;

const MAX_LOCATION_LENGTH = 150;
const MAX_NOTE_LENGTH = 60;

function locationOf({ location, parameter, component }: SnapshotFinding): Run[] {
  const versions = present(
    component?.version,
    component?.fixedVersion && `fixed in ${component.fixedVersion}`,
  );
  const note = present(parameter, ...versions)
    .map((text) => toStorable(text, MAX_NOTE_LENGTH))
    .join(', ');
  return present<Run>(
    { as: 'code', text: toStorable(location, MAX_LOCATION_LENGTH) },
    note && { as: 'muted', text: ` (${note})` },
  );
}

const SEVERITY_WIDTH = 12;

/** Its width is in per cent. */
export interface ExtraColumn extends Column {
  cell: (finding: SnapshotFinding) => Line;
}

interface TableOptions {
  extras?: ExtraColumn[];
  maxRows?: number;
}

/** One row for each finding, linked to its write-up if it has one. Those past the limit are counted. */
export function findingTable(
  outline: Outline,
  findings: SnapshotFinding[],
  { extras = [], maxRows = outline.maxRows }: TableOptions = {},
): Block[] {
  const indexes = new Map(outline.inFull.map(({ id }, index) => [id, index]));
  const titleOf = (finding: SnapshotFinding): Run => {
    const index = indexes.get(finding.id);
    if (index === undefined) return shortTitleOf(finding);
    return { as: 'link', text: numberedTitle(finding, index), sectionId: sectionIdOf(index) };
  };
  const spareWidth = extras.reduce((left, { width }) => left - width, 100 - SEVERITY_WIDTH);
  const columns: ExtraColumn[] = [
    { title: 'Severity', width: SEVERITY_WIDTH, cell: ({ severity }) => severityTag(severity) },
    { title: 'Finding', width: spareWidth / 2, cell: titleOf },
    { title: 'Where', width: spareWidth / 2, cell: locationOf },
    ...extras,
  ];
  return [
    {
      type: 'table',
      columns: columns.map(({ title, width, isNumeric }) => ({ title, width, isNumeric })),
      rows: findings.slice(0, maxRows).map((finding) => columns.map(({ cell }) => cell(finding))),
    },
    ...present(findings.length > maxRows && countOfRest(findings.slice(maxRows))),
  ];
}

function countOfRest(rest: SnapshotFinding[]): Block {
  const more = quantity(rest.length, 'more finding is', 'more findings are');
  return paragraph({ as: 'muted', text: `${more} not listed here: ${bySeverity(countSeverities(rest))}.` });
}
