import { findingScope } from '@sortie/contracts';
import { vulnerabilityIdsIn } from '@sortie/domain';
import { withThousandsAsList } from '../../results/cwe.js';
import { type Draft, type DraftIdentity, identityOf } from '../../results/draft.js';
import { toFilePath } from '../../results/file-path.js';
import { labelled, linesOf, paragraphs } from '../../results/prose.js';
import type { Warn } from '../../results/warnings.js';
import type { Layout, Row } from './columns.js';
import { packageOf } from './package.js';
import { triageOf } from './triage.js';

export const DEFAULT_TOOL = 'csv';

const ADVISORY = /\b[A-Z]{2,10}-[A-Z\d]{4}(?:-[A-Z\d]+){1,2}/g;

export function toDraft(row: Row, layout: Layout, position: string, warn: Warn): Draft {
  const plain = toPlainDraft(row, layout, position, warn);
  const ofPackage = packageOf(row, layout, plain);
  const isReadAsBefore = !ofPackage && withThousandsAsList(row.cwe ?? '') === (row.cwe ?? '');
  return isReadAsBefore ? plain : { ...plain, ...ofPackage, formerly: formerIdentityOf(row, layout) };
}

/** That under which a release stored the row. It knew no packages, and read every CSV file with this reader. */
export function formerIdentityOf(row: Row, layout: Layout): DraftIdentity {
  const plain = toPlainDraft(row, layout, '', () => undefined);
  return identityOf({ ...plain, cwes: plain.cwes?.map(withThousandsAsList) });
}

function toPlainDraft(row: Row, layout: Layout, position: string, warn: Warn): Draft {
  const vulnerabilityIds = idsIn(row.cve, layout);
  const url = urlOf(row);
  const givenScope =
    row.scope === undefined ? undefined : findingScope.safeParse(row.scope.toLowerCase()).data;
  if (row.scope && !givenScope) warn('unknown_scope');
  const file = row.file ?? (row.line ? row.path : undefined);
  const scope = givenScope ?? (file && !row.url ? 'code' : 'page');

  return {
    position,
    tool: row.tool ?? DEFAULT_TOOL,
    ruleId: row.ruleId,
    title: row.title,
    severity: row.severity,
    scope,
    url: scope === 'code' && file ? toFilePath(file) : url,
    locations: linesOf(row.locations),
    method: row.method,
    parameter: row.parameter,
    line: row.line,
    anchor: layout.has('anchor') ? row.anchor : advisoriesIn(row.cve),
    // A file with an Anchor column has already told its results apart, unless one has since taken another's rank.
    order:
      scope === 'code' && (!layout.has('anchor') || /#\d+$/.test(row.anchor ?? ''))
        ? { message: row.description }
        : undefined,
    vulnerabilityIds,
    cwes: row.cwe ? [row.cwe] : [],
    cvssVector: row.cvssVector,
    cvssScore: row.cvssScore,
    description: paragraphs(
      row.description,
      labelled('Impact', row.impact),
      row.cve === vulnerabilityIds.join('\n') ? undefined : labelled('Vulnerability', row.cve),
    ),
    references: linesOf(row.references),
    evidence: row.evidence,
    reproduction: linesOf(row.steps),
    remediation: row.remediation,
    triage: triageOf(row, warn),
  };
}

/** Network scanners give a host, a port and a path in columns of their own. */
function urlOf({ url, port = '', path }: Row): string | undefined {
  if (url === undefined) return path;
  if (!/^(?:https?:\/\/)?[\w.-]+$/i.test(url)) return url;
  return `${url}${/^[1-9]\d{0,4}$/.test(port) ? `:${port}` : ''}${path?.startsWith('/') ? path : ''}`;
}

/** Rows such as "Outdated library" often differ in nothing else. */
function advisoriesIn(cell = ''): string | undefined {
  return [...new Set(cell.toUpperCase().match(ADVISORY))].sort().join(', ') || undefined;
}

/** Such as `RHSA-2030:0001`, and unlike `N/A` or a link. */
const ANY_ID = /^[a-z][a-z\d]*-(?=\D*\d)[\w.:-]+$/i;

/** A file with an Anchor column is Sortie's own export, or made like it, and has an id of any kind on each line. */
function idsIn(cell: string | undefined, layout: Layout): string[] {
  if (layout.has('anchor')) return linesOf(cell?.replace(/[,;]/g, '\n'));
  const words = cell?.split(/[\s,;|]+/) ?? [];
  return words.flatMap((word) => (ANY_ID.test(word) ? word : vulnerabilityIdsIn(word)));
}
