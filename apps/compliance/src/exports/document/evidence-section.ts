import {
  type Block,
  type Column,
  type ControlException,
  type FalsePositive,
  type Line,
  type LinkedFinding,
  type RetestedFinding,
  type Run,
  type Section,
  severityTag,
} from '@sortie/contracts';
import { asDay } from '@sortie/domain';
import { MAX_CITED_PER_CONTROL, type References } from './references.js';

type Labelled<Entry> = Entry & { label: string };

const LABEL: Column = { title: 'Ref.', width: 1.5 };
const SEVERITY: Column = { title: 'Severity', width: 2.5 };
const CWE: Column = { title: 'Weakness', width: 2.5 };
const FINDING_COLUMNS = [
  LABEL,
  SEVERITY,
  CWE,
  { title: 'Finding', width: 7 },
  { title: 'Location', width: 6.5 },
];
const decisionColumns = (kind: string, decision: string) => [
  LABEL,
  SEVERITY,
  CWE,
  { title: kind, width: 7 },
  { title: decision, width: 6.5 },
];

/** The findings that the controls cite. */
export const evidenceSection = ({
  findings,
  exceptions,
  unverifiedFixes,
  falsePositives,
  manualRetests,
}: References): Section => ({
  id: 'evidence',
  title: 'Evidence',
  blocks: [
    {
      type: 'paragraph',
      text: `Each control cites its worst ${MAX_CITED_PER_CONTROL} of each kind below, and counts the rest. The security assessment report describes each finding.`,
    },
    { type: 'heading', text: 'Findings' },
    tableOr(
      'No open finding fails any of these controls.',
      FINDING_COLUMNS,
      findings.entries.map(findingRow),
    ),
    { type: 'heading', text: 'Unverified fixes' },
    tableOr(
      'No unverified fix bears on these controls.',
      FINDING_COLUMNS,
      unverifiedFixes.entries.map(findingRow),
    ),
    { type: 'heading', text: 'Exceptions' },
    tableOr(
      'No accepted risk bears on these controls.',
      decisionColumns('Accepted risk', 'Acceptance'),
      exceptions.entries.map((risk) => decisionRow(risk, acceptanceOf(risk))),
    ),
    { type: 'heading', text: 'False positives' },
    tableOr(
      'No false positive bears on these controls.',
      decisionColumns('Finding', 'Dismissal'),
      falsePositives.entries.map((finding) => decisionRow(finding, dismissalOf(finding))),
    ),
    { type: 'heading', text: 'Manual retests' },
    tableOr(
      'No manual retest bears on these controls.',
      decisionColumns('Finding', 'Retest'),
      manualRetests.entries.map((finding) => decisionRow(finding, retestOf(finding))),
    ),
  ],
});

const findingRow = ({ label, severity, cweId, title, location }: Labelled<LinkedFinding>): Line[] => [
  label,
  severityTag(severity),
  cweId,
  title,
  { as: 'code', text: location },
];

const decisionRow = (finding: Labelled<LinkedFinding>, decision: Run[]): Line[] => [
  finding.label,
  severityTag(finding.severity),
  finding.cweId,
  [`${finding.title} `, { as: 'code', text: finding.location }],
  decision,
];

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

const tableOr = (whenEmpty: string, columns: Column[], rows: Line[][]): Block =>
  rows.length > 0
    ? { type: 'table', columns, rows }
    : { type: 'paragraph', text: { as: 'muted', text: whenEmpty } };
