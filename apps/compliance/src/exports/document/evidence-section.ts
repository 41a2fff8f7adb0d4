import {
  type Block,
  type ControlException,
  type FalsePositive,
  heading,
  type Line,
  type LinkedFinding,
  paragraph,
  type RetestedFinding,
  type Run,
  type Section,
  severityTag,
} from '@sortie/contracts';
import { asDay } from '@sortie/domain';
import { MAX_CITED_PER_CONTROL, type References, type Register } from './references.js';

/** The findings that the controls cite. */
export function evidenceSection(cited: References): Section {
  const { findings, exceptions, unverifiedFixes, falsePositives, manualRetests } = cited;
  const risks = tableOf(exceptions, ['Accepted risk', 'Acceptance'], nameOf, acceptanceOf);
  const dismissals = tableOf(falsePositives, ['Finding', 'Dismissal'], nameOf, dismissalOf);
  const retests = tableOf(manualRetests, ['Finding', 'Retest'], nameOf, retestOf);
  return {
    id: 'evidence',
    title: 'Evidence',
    blocks: [
      paragraph(
        `Each control cites its worst ${MAX_CITED_PER_CONTROL} of each kind below, and counts the rest. The security assessment report describes each finding.`,
      ),
      ...part('Findings', findingTable(findings), 'No open finding fails any of these controls.'),
      ...part(
        'Unverified fixes',
        findingTable(unverifiedFixes),
        'No unverified fix bears on these controls.',
      ),
      ...part('Exceptions', risks, 'No accepted risk bears on these controls.'),
      ...part('False positives', dismissals, 'No false positive bears on these controls.'),
      ...part('Manual retests', retests, 'No manual retest bears on these controls.'),
    ],
  };
}

type Table = Extract<Block, { type: 'table' }>;

const part = (title: string, table: Table, ifEmpty: string): Block[] => [
  heading(title),
  table.rows.length > 0 ? table : paragraph({ as: 'muted', text: ifEmpty }),
];

/** Only the last two columns differ between kinds. */
const tableOf = <Entry extends LinkedFinding>(
  { entries }: Register<Entry>,
  titles: [string, string],
  ...cells: ((entry: Entry) => Line)[]
): Table => ({
  type: 'table',
  columns: [
    { title: 'Ref.', width: 1.5 },
    { title: 'Severity', width: 2.5 },
    { title: 'Weakness', width: 2.5 },
    { title: titles[0], width: 7 },
    { title: titles[1], width: 6.5 },
  ],
  rows: entries.map((row) => [
    row.label,
    severityTag(row.severity),
    row.cweId,
    ...cells.map((cell) => cell(row)),
  ]),
});

const findingTable = (register: Register<LinkedFinding>) =>
  tableOf(register, ['Finding', 'Location'], ({ title }) => title, locationOf);

const locationOf = ({ location }: LinkedFinding): Run => ({ as: 'code', text: location });

const nameOf = (finding: LinkedFinding): Line => [`${finding.title} `, locationOf(finding)];

function acceptanceOf({ acceptedAs, acceptedBy, acceptedAt, acceptedUntil, note }: ControlException): Run[] {
  const until = acceptedUntil ? `until ${asDay(acceptedUntil)}` : 'with no end date';
  return [
    acceptedAs ? { as: 'strong', text: `Accepted as ${acceptedAs}, and worse now. ` } : '',
    `${whoAndWhen(acceptedBy, acceptedAt)}, ${until}. `,
    reasonOf(note),
  ];
}

const dismissalOf = ({ dismissedAs, dismissal }: FalsePositive): Run[] => [
  dismissedAs ? { as: 'strong', text: `Dismissed as ${dismissedAs}, and worse now. ` } : '',
  ...(dismissal ? [`${whoAndWhen(dismissal.by, dismissal.at)}. `, reasonOf(dismissal.note)] : []),
];

const retestOf = ({ manualRetest: { by, at, note } }: RetestedFinding): Run[] => [
  `Retested by ${by} on ${asDay(at)}, not by a scan. Note: ${note}`,
];

const whoAndWhen = (by: string | null, at: string | null): string =>
  (by === null ? 'In an imported file' : `By the key “${by}”`) + (at ? ` on ${asDay(at)}` : '');

const reasonOf = (note: string | null): Run =>
  note === null ? { as: 'muted', text: 'No reason given.' } : `Reason: ${note}`;
