import {
  type Block,
  type Excerpt,
  type Fact,
  heading,
  paragraph,
  type Run,
  type Section,
  SEVERITY_NAMES,
  type SnapshotFinding,
} from '@sortie/contracts';
import { describeFix, describePackage, numeral, present, someOf, withLineFeeds } from '@sortie/domain';
import { dayOf } from '../../writers/text.js';
import { findingTable, numberedTitle, sectionIdOf } from '../finding-table.js';
import type { Outline } from '../outline.js';
import { quantity } from '../wording.js';

/** Of a description, of evidence and of remediation. */
export const MAX_TEXT_LENGTH = 4000;
const MAX_LINES = 60;
const MAX_IDS = 20;

export function openFindings(outline: Outline, excerpts: Map<string, Excerpt>): Section[] {
  const { open, inFull } = outline;
  const rest = open.slice(inFull.length);
  const findings: Section = {
    id: 'findings',
    title: 'Open findings',
    ...(open.length > 0 && { startsPage: true }),
    blocks: [paragraph(introduction(open.length, rest.length))],
    sections: inFull.map((finding, index) => ({
      id: sectionIdOf(index),
      title: numberedTitle(finding, index),
      tag: { text: SEVERITY_NAMES[finding.severity], tone: finding.severity },
      blocks: writeUp(finding, excerptOf(finding, excerpts)),
    })),
  };
  return rest.length === 0 ? [findings] : [findings, furtherFindings(outline, rest)];
}

function introduction(openCount: number, restCount: number): string {
  if (openCount === 0) return 'No finding is open.';
  const order = 'By severity, and then in the order that was set for the latest scan.';
  if (restCount === 0) return order;
  return `${order} The first ${numeral(openCount - restCount)} of ${numeral(openCount)} are given in full, and the rest follow in a table.`;
}

const furtherFindings = (outline: Outline, rest: SnapshotFinding[]): Section => ({
  id: 'further-findings',
  title: 'Further open findings',
  startsPage: true,
  blocks: [
    paragraph(
      `${quantity(rest.length, 'more finding is', 'more findings are')} open. An export of the target's findings has the evidence for each.`,
    ),
    ...findingTable(outline, rest, {
      extras: [
        { title: 'CWE', width: 12, cell: ({ cweId }) => cweId ?? '' },
        { title: 'CVSS', width: 8, isNumeric: true, cell: ({ cvssScore }) => cvssScore?.toFixed(1) ?? '' },
      ],
    }),
  ],
});

function excerptOf({ appearanceId }: SnapshotFinding, excerpts: Map<string, Excerpt>): Excerpt {
  const excerpt = excerpts.get(appearanceId);
  if (!excerpt) throw new Error(`The text of the finding ${appearanceId} was not read`);
  return excerpt;
}

function writeUp(finding: SnapshotFinding, excerpt: Excerpt): Block[] {
  const description = clip(excerpt.description);
  const evidence = clip(excerpt.evidence);
  const remediation = clip(excerpt.remediation);
  const steps = excerpt.reproduction.map((step) => step.trim()).filter((step) => step !== '');
  // A step of several lines is often a request or a script, which must keep its shape.
  const isScript = steps.some((step) => step.includes('\n'));
  const script = clip(isScript ? steps.map((step, index) => `${index + 1}. ${step}`).join('\n') : '');
  const stepList: Block = script.text
    ? { type: 'code', text: script.text }
    : { type: 'steps', items: steps.map(stepOf) };
  const part = (title: string, block: Block | false | '') => (block ? [heading(title), block] : []);
  const isCut =
    excerpt.isCut || [description, evidence, remediation, script].some(({ isClipped }) => isClipped);
  return present<Block>(
    { type: 'facts', facts: factsOf(finding, excerpt) },
    ...part('Description', description.text && { type: 'prose', text: description.text }),
    ...part('Seen at', excerpt.locationCount > 1 && locationsOf(excerpt)),
    ...part('Evidence', evidence.text && { type: 'code', text: evidence.text }),
    ...part('Steps to reproduce', steps.length > 0 && stepList),
    ...part('Remediation', remediation.text && { type: 'prose', text: remediation.text }),
    isCut &&
      paragraph({ as: 'muted', text: 'Shortened for this report. The finding itself has the whole text.' }),
  );
}

function clip(text: string): { text: string; isClipped: boolean } {
  const lines = withLineFeeds(text).replace(/^\n+/, '').trimEnd().split('\n');
  const isClipped = lines.length > MAX_LINES;
  return { text: (isClipped ? [...lines.slice(0, MAX_LINES), '…'] : lines).join('\n'), isClipped };
}

const code = (text: string): Run => ({ as: 'code', text });

/** A command is there to be copied, so it must have no escapes. */
const stepOf = (step: string): Run => (/^[a-z][\w-]* .*:\/\//.test(step) ? code(step) : step);

const locationsOf = ({ locations, locationCount }: Excerpt): Block => ({
  type: 'list',
  items: [
    ...locations.map(code),
    ...present(locationCount > locations.length && `and ${numeral(locationCount - locations.length)} more`),
  ],
});

const NEWS: Partial<Record<NonNullable<SnapshotFinding['change']>, string>> = {
  regressed: 'It came back after a fix.',
  not_retested: 'The latest scan did not test it again.',
};

function factsOf(finding: SnapshotFinding, excerpt: Excerpt): Fact[] {
  const { affectedUrl, method, cvssVector, tool, vulnerabilityIds } = excerpt;
  const [installed, fix] = [describePackage(excerpt), describeFix(excerpt)];
  const { cvssScore, cweId, parameter, userStatus, change } = finding;
  const where = finding.route === null ? finding.location : affectedUrl;
  const [first, last] = [dayOf(finding.firstSeenAt), dayOf(finding.lastSeenAt)];
  const status = present(
    userStatus === 'open' ? 'Open.' : 'In progress.',
    `Found on ${first}${first === last ? '' : `, and last seen on ${last}`}.`,
    change && NEWS[change],
  );
  const cvss = present<Run>(cvssScore?.toFixed(1), cvssVector && ' · ', cvssVector && code(cvssVector));
  return present<Fact>(
    where && { label: 'Where', value: code(present(method, where).join(' ')) },
    parameter && { label: 'Parameter', value: code(parameter) },
    installed && { label: 'Package', value: installed },
    fix && { label: 'Fixed in', value: fix },
    vulnerabilityIds.length > 0 && { label: 'Vulnerability', value: someOf(vulnerabilityIds, MAX_IDS) },
    { label: 'CVSS', value: cvss.length > 0 ? cvss : 'Not scored' },
    cweId && { label: 'Weakness', value: cweId },
    { label: 'Status', value: status.join(' ') },
    { label: 'Source', value: tool },
    { label: 'Finding id', value: code(finding.id) },
  );
}
