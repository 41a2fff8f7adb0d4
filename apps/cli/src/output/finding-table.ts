import { counted, SEVERITIES, type Severity, toPlainLine } from '@sortie/domain';
import { cutTo, fitTo, flow, GAP, rowOf, widestOf, widthOf } from './columns.js';
import { type ShownLocation, type LocatedFinding, locationsAmong } from './finding-location.js';
import { inColorOf } from './phrases.js';
import type { Colors, Style } from './terminal.js';

/** What every kind of finding has, or may have. */
export interface ListedFinding extends LocatedFinding {
  severity: Severity;
}

interface Row {
  severity: Severity;
  title: string;
  location: ShownLocation;
  details: string[];
}

const SEVERITY_WIDTH = widestOf(SEVERITIES);
/** With any less for the title and the location, a table would leave too little of them to read. */
const MIN_ROOM = 48;
const MIN_PLACE_WIDTH = 8;
/** The title's share of the room when it and the location cannot both be shown whole. */
const TITLE_SHARE = 0.6;

/** Findings in the order given. `details` are further columns, such as the id, which are shown whole. */
export function findingTable<Finding extends ListedFinding>(
  findings: readonly Finding[],
  details: Record<string, (finding: Finding) => string>,
  style: Style,
): string[] {
  const locationOf = locationsAmong(findings, { hasOneOrigin: sharedOriginOf(findings) !== undefined });
  const rows = findings.map((finding) => ({
    severity: finding.severity,
    title: toPlainLine(finding.title),
    location: locationOf(finding),
    details: Object.values(details).map((cellOf) => toPlainLine(cellOf(finding))),
  }));

  const headings = Object.keys(details);
  const widths = headings.map((name, at) => widestOf([name, ...rows.map((row) => row.details[at] ?? '')]));
  const room = widths.reduce(
    (left, width) => left - width - GAP.length,
    style.width - SEVERITY_WIDTH - 2 * GAP.length,
  );
  return room < MIN_ROOM ? asList(rows, style) : asTable(rows, { headings, widths, room }, style.colors);
}

/** "3 findings on https://shop.test: 1 high, 2 low". The table leaves out an origin that this names. */
export function findingCounts(findings: readonly ListedFinding[], { colors, width }: Style): string[] {
  const origin = sharedOriginOf(findings);
  const total = colors.bold(counted(findings.length, 'finding'));
  const counts = SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [inColorOf(severity, `${count} ${severity}`, colors)] : [];
  });
  const phrases = [
    ...(origin ? [total, `on ${origin}:`] : [`${total}:`]),
    ...counts.map((count, index) => (index < counts.length - 1 ? `${count},` : count)),
  ];
  return flow(phrases, width);
}

function sharedOriginOf(findings: readonly ListedFinding[]): string | undefined {
  const origins = new Set(findings.map(({ affectedUrl }) => URL.parse(affectedUrl)?.origin));
  const [origin] = origins;
  return origins.size === 1 && origin !== 'null' ? origin : undefined;
}

function asTable(
  rows: readonly Row[],
  { headings, widths, room }: { headings: string[]; widths: number[]; room: number },
  colors: Colors,
): string[] {
  const wholeTitle = widestOf(['FINDING', ...rows.map(({ title }) => title)]);
  const wholeWhere = widestOf(['WHERE', ...rows.map(({ location }) => location.path + location.notes)]);
  const titleWidth = Math.min(wholeTitle, Math.max(room - wholeWhere, Math.floor(room * TITLE_SHARE)));
  const whereWidth = Math.min(wholeWhere, room - titleWidth);
  const columnWidths = [SEVERITY_WIDTH, titleWidth, whereWidth, ...widths];

  const line = (cells: string[]) => rowOf(cells, columnWidths);
  return [
    colors.dim(line(['SEVERITY', 'FINDING', 'WHERE', ...headings])),
    ...rows.map((row) =>
      line([
        inColorOf(row.severity, row.severity, colors),
        row.title,
        whereOf(row, whereWidth, colors),
        ...row.details.map((detail) => detail && colors.dim(detail)),
      ]),
    ),
  ];
}

/** Under each title, the last detail comes first: it is the id, and so lines up. */
function asList(rows: readonly Row[], { width, colors }: Style): string[] {
  const indent = ' '.repeat(SEVERITY_WIDTH) + GAP;
  const room = width - indent.length;
  const lines = rows.flatMap((row) => {
    const details = row.details.filter(Boolean).reverse().map(colors.dim);
    return [
      fitTo(inColorOf(row.severity, row.severity, colors), indent.length) + row.title,
      ...flow([...details, whereOf(row, room, colors)], room, GAP).map((line) => indent + line),
    ];
  });
  return lines.map((line) => cutTo(line, width));
}

function whereOf({ location: { path, cutAt, notes } }: Row, width: number, colors: Colors): string {
  const placeWidth = Math.max(width - widthOf(notes), MIN_PLACE_WIDTH);
  return cutTo(cutTo(path, placeWidth, cutAt) + (notes && colors.dim(notes)), width);
}
