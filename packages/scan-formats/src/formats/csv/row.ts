import { findingScope } from '@sortie/contracts';
import type { Draft } from '../../results/draft.js';
import { toFilePath } from '../../results/file-path.js';
import { labelled, linesOf, paragraphs } from '../../results/prose.js';
import type { Warn } from '../../results/warnings.js';
import type { Layout, Row } from './columns.js';
import { triageOf } from './triage.js';

export const DEFAULT_TOOL = 'csv';

const ADVISORY = /\b[A-Z]{2,10}-[A-Z\d]{4}(?:-[A-Z\d]+){1,2}/g;

export function toDraft(row: Row, layout: Layout, position: string, warn: Warn): Draft {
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
    // A file with an Anchor column has already told its results apart.
    order: scope === 'code' && !layout.has('anchor') ? { message: row.description } : undefined,
    cwes: row.cwe ? [row.cwe] : [],
    cvssVector: row.cvssVector,
    cvssScore: row.cvssScore,
    description: paragraphs(
      row.description,
      labelled('Impact', row.impact),
      labelled('Vulnerability', row.cve),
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
