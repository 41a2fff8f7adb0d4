import { type Block, type Fact, heading, type Line, paragraph, type Section } from '@sortie/contracts';
import { numeral, present } from '@sortie/domain';
import { dayOf, minuteOf } from '../../writers/text.js';
import type { Outline } from '../outline.js';
import type { ScanNote } from '../scan-notes.js';
import { extentOf, listOf, quantity } from '../wording.js';

const MAX_SOURCES = 10;
const MAX_CWES = 60;
const MAX_EXCLUSIONS = 30;
const MAX_WARNINGS = 10;
const MAX_TOOLS = 5;

const KINDS = { scan: 'Scan with', retest: 'Retest with', import: 'Results imported from' };

const nameOf = ({ kind, tools }: ScanNote): string =>
  tools.length > 0 ? `${KINDS[kind]} ${listOf(tools, MAX_TOOLS)}` : 'An imported file with no results';

export function scope(outline: Outline): Section {
  const { latest, sources } = outline.scans;
  const scans = latest.kind === 'retest' ? [latest, ...sources] : sources;
  const shown = scans.slice(0, MAX_SOURCES);
  const older = scans.length - shown.length;
  return {
    id: 'scope',
    title: 'Scope and method',
    // With findings, the summary is a page to hand on by itself.
    ...(outline.open.length > 0 && { startsPage: true }),
    blocks: present<Block>(
      paragraph(
        'The findings come from the automated tools below. Repeated results are merged into one finding. ' +
          'A fix counts as verified only when a scan has repeated the same test, wherever the finding was last seen, and not found it.',
      ),
      outline.nodeKey !== null &&
        paragraph('These scans were of the whole target, and so are their figures.'),
      ...shown.flatMap((scan): Block[] => [heading(nameOf(scan)), { type: 'facts', facts: factsOf(scan) }]),
      older > 0 && paragraph(`The findings of ${quantity(older, 'older source')} are included too.`),
      heading('What was not tested'),
      { type: 'list', items: gapsOf(outline, shown) },
    ),
  };
}

function factsOf(scan: ScanNote): Fact[] {
  const { authorization, maxRequestsPerSecond, maxMinutes } = scan.rules;
  const fact = (label: string, value: Line | false | null | undefined) => value && { label, value };
  const code = (text: string | null | undefined) => text && ({ as: 'code', text } as const);
  const ran = scan.kind !== 'import';
  const signer =
    authorization && present(authorization.by, authorization.reference && `(${authorization.reference})`);
  const rate = maxRequestsPerSecond !== undefined && `${numeral(maxRequestsPerSecond)} requests a second`;
  return present<Fact>(
    fact(ran ? (scan.incomplete ? 'Ended' : 'Completed') : 'Imported', minuteOf(scan.endedAt)),
    fact('Incomplete', scan.incomplete?.message),
    fact('Address', ran && code(scan.scanUrl)),
    fact('Branch', code(scan.branch)),
    fact('Commit', code(scan.commit)),
    fact('Authorised by', ran && (signer?.join(' ') ?? 'Not recorded')),
    fact('Signed in as', ran && (scan.login ?? 'Not signed in')),
    fact('Coverage', ran && extentOf(scan)),
    fact('Weaknesses tested for', listOf(scan.cweIds, MAX_CWES)),
    fact('Limits', ran && present(quantity(maxMinutes, 'minute'), rate).join(', ')),
    ...scan.warnings
      .filter(({ message }) => !scan.incomplete?.message.includes(message))
      .slice(0, MAX_WARNINGS)
      .map(({ message }) => fact('Warning', message)),
    fact('Scanner image', code(scan.imageDigest)),
    fact('Scan id', code(scan.id)),
  );
}

function gapsOf({ open, scans: { latest } }: Outline, scans: ScanNote[]): Line[] {
  const runs = scans.filter(({ kind }) => kind !== 'import');
  const imports = scans.filter(({ kind }) => kind === 'import');
  const excluded = [...new Set(runs.flatMap(({ rules }) => rules.excludePaths ?? []))];
  const unproven = open.filter(({ change }) => change === 'not_retested').length;
  return present(
    runs.length > 0 &&
      runs.every(({ login }) => login === null) &&
      'Anything behind a login, since no scan was signed in.',
    excluded.length > 0 && `Paths that the rules of engagement exclude: ${listOf(excluded, MAX_EXCLUSIONS)}.`,
    latest.kind === 'retest' &&
      `Anything but the chosen findings, in the retest of ${dayOf(latest.endedAt)}.`,
    unproven > 0 &&
      `${quantity(unproven, 'open finding')} that the latest scan neither found nor tested again.`,
    runs.length > 0 &&
      'Pages that the scanner did not reach, and kinds of weakness that it has no check for.',
    imports.length > 0 &&
      `Whatever the imported files left out, since a file shows what was found and not what was tested.`,
    'Whatever needs a person, such as flaws in business logic or design, and attacks on staff or premises.',
  );
}
