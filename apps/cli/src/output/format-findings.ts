import type { ScanFinding } from '@sortie/contracts';
import { SEVERITIES, type Severity, toPlainLine } from '@sortie/domain';
import picocolors from 'picocolors';
import { cutTo, fitTo, flow, widestOf, widthOf } from './columns.js';

export interface TableOptions {
  color: boolean;
  /** In terminal columns. No line is wider. */
  width: number;
}

type Colors = ReturnType<typeof picocolors.createColors>;

interface Row {
  severity: Severity;
  title: string;
  place: string;
  /** The parameter and the count of further locations, which stay in view when a long place is cut. */
  notes: string;
  cwe: string;
}

const GAP = '  ';
const SEVERITY_WIDTH = widestOf(SEVERITIES);
/** Any narrower, and four columns would leave too little of a title to read. */
const MIN_TABLE_WIDTH = 60;
const MIN_PLACE_WIDTH = 8;
const MAX_PARAMETER_WIDTH = 16;
const MAX_CWE_WIDTH = 'CWE-999999'.length;
/** The title's share of the room when it and the place cannot both be shown whole. */
const TITLE_SHARE = 0.6;

/** Findings as a table, worst first, with a line of counts under it. Has no final line break. */
export function formatFindings(findings: readonly ScanFinding[], { color, width }: TableOptions): string {
  if (findings.length === 0) return cutTo('No findings.', width);

  const colors = picocolors.createColors(color);
  const origin = sharedOriginOf(findings);
  const rows = SEVERITIES.flatMap((severity) =>
    findings.filter((finding) => finding.severity === severity).map((finding) => toRow(finding, origin)),
  );
  const layOut = width < MIN_TABLE_WIDTH ? asList : asTable;
  return [...layOut(rows, width, colors), '', ...flow(summaryOf(rows, origin, colors), width)].join('\n');
}

/** An origin that every finding shares is said once, in the summary, to leave room for the paths. */
function sharedOriginOf(findings: readonly ScanFinding[]): string | undefined {
  const origins = new Set(findings.map(({ affectedUrl }) => URL.parse(affectedUrl)?.origin));
  const [origin] = origins;
  return origins.size === 1 && origin !== 'null' ? origin : undefined;
}

function toRow(finding: ScanFinding, sharedOrigin: string | undefined): Row {
  const { severity, title, affectedUrl, locations, matchedOn, cweId } = finding;
  const url = URL.parse(affectedUrl);
  const further = locations.length - 1;
  const parameter = matchedOn.parameter && cutTo(toPlainLine(matchedOn.parameter), MAX_PARAMETER_WIDTH);
  return {
    severity,
    title: toPlainLine(title),
    // Without the query, which mostly holds the scanner's own probe.
    place: toPlainLine(url?.host ? (sharedOrigin ? '' : url.host) + url.pathname : affectedUrl),
    notes: (parameter ? ` (${parameter})` : '') + (further > 0 ? ` +${further} more` : ''),
    cwe: cutTo(toPlainLine(cweId ?? ''), MAX_CWE_WIDTH),
  };
}

function asTable(rows: readonly Row[], width: number, colors: Colors): string[] {
  const cweWidth = widestOf(['CWE', ...rows.map(({ cwe }) => cwe)]);
  const room = width - SEVERITY_WIDTH - cweWidth - 3 * GAP.length;
  const wholeTitle = widestOf(['FINDING', ...rows.map(({ title }) => title)]);
  const wholeWhere = widestOf(['WHERE', ...rows.map(({ place, notes }) => place + notes)]);
  const titleWidth = Math.min(wholeTitle, Math.max(room - wholeWhere, Math.floor(room * TITLE_SHARE)));
  const whereWidth = Math.min(wholeWhere, room - titleWidth);

  const line = (severity: string, title: string, where: string, cwe: string) =>
    [fitTo(severity, SEVERITY_WIDTH), fitTo(title, titleWidth), fitTo(where, whereWidth), cwe]
      .join(GAP)
      .trimEnd();
  return [
    colors.dim(line('SEVERITY', 'FINDING', 'WHERE', 'CWE')),
    ...rows.map((row) =>
      line(
        paint(row.severity, row.severity, colors),
        row.title,
        whereOf(row, whereWidth, colors),
        row.cwe && colors.dim(row.cwe),
      ),
    ),
  ];
}

function asList(rows: readonly Row[], width: number, colors: Colors): string[] {
  const indent = ' '.repeat(SEVERITY_WIDTH) + GAP;
  const lines = rows.flatMap((row) => {
    const cwe = row.cwe && GAP + colors.dim(row.cwe);
    return [
      fitTo(paint(row.severity, row.severity, colors), indent.length) + row.title,
      indent + whereOf(row, width - indent.length - widthOf(cwe), colors) + cwe,
    ];
  });
  return lines.map((line) => cutTo(line, width));
}

function whereOf({ place, notes }: Row, width: number, colors: Colors): string {
  const placeWidth = Math.max(width - widthOf(notes), MIN_PLACE_WIDTH);
  return cutTo(cutTo(place, placeWidth) + (notes && colors.dim(notes)), width);
}

function summaryOf(rows: readonly Row[], origin: string | undefined, colors: Colors): string[] {
  const total = colors.bold(`${rows.length} ${rows.length === 1 ? 'finding' : 'findings'}`);
  const counts = SEVERITIES.flatMap((severity) => {
    const count = rows.filter((row) => row.severity === severity).length;
    return count > 0 ? [paint(`${count} ${severity}`, severity, colors)] : [];
  });
  return [
    ...(origin ? [total, `on ${origin}:`] : [`${total}:`]),
    ...counts.map((count, index) => (index < counts.length - 1 ? `${count},` : count)),
  ];
}

function paint(text: string, severity: Severity, { bold, red, yellow, cyan, dim }: Colors): string {
  const critical = (words: string) => bold(red(words));
  return { critical, high: red, medium: yellow, low: cyan, info: dim }[severity](text);
}
