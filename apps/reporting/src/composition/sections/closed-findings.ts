import type { Block, Line, Run, Section, SnapshotFinding } from '@sortie/contracts';
import { toStorable } from '@sortie/domain';
import { dayOf } from '../../writers/text.js';
import { type ExtraColumn, findingTable } from '../finding-table.js';
import type { Outline } from '../outline.js';
import { heading, paragraph, present, quantity } from '../wording.js';

const MAX_REASON_LENGTH = 500;

export function acceptedRisks(outline: Outline): Section {
  const { accepted, toReview } = outline;
  const falsePositiveCount =
    outline.falsePositiveCount - toReview.filter(({ userStatus }) => userStatus === 'false_positive').length;
  const blocks: Block[] =
    accepted.length === 0
      ? [paragraph('No risk has been accepted.')]
      : [
          paragraph('These findings are real, and it has been decided not to fix them for now.'),
          ...findingTable(outline, accepted, {
            extras: [{ title: 'Decision', width: 36, cell: decisionOn }],
          }),
        ];
  const dismissed = `${quantity(falsePositiveCount, 'result was judged a false positive, and is', 'results were judged false positives, and are')} left out of this report.`;
  return {
    id: 'accepted-risks',
    title: 'Accepted risks',
    blocks: [...blocks, ...present(falsePositiveCount > 0 && paragraph(dismissed)), ...reviews(outline)],
  };
}

const DISMISSAL: ExtraColumn = {
  title: 'Was dismissed as',
  width: 24,
  cell: ({ userStatus, dismissedAs }) =>
    `${userStatus === 'accepted_risk' ? 'An accepted risk' : 'A false positive'}, at ${dismissedAs ?? ''} severity`,
};

const reviews = (outline: Outline): Block[] =>
  outline.toReview.length === 0
    ? []
    : [
        heading('To be reviewed'),
        paragraph(
          'These have been found to be more severe since they were dismissed, and nobody has decided on them again.',
        ),
        ...findingTable(outline, outline.toReview, { extras: [DISMISSAL] }),
      ];

function decisionOn({ acceptance, acceptedUntil, dismissedAs }: SnapshotFinding): Line {
  const terms = present(
    dismissedAs ? `Accepted as ${dismissedAs}` : 'Accepted',
    acceptance?.by && ` with the key “${acceptance.by}”`,
    acceptance && ` on ${dayOf(acceptance.at)}`,
    acceptedUntil ? `, until ${dayOf(acceptedUntil)}.` : ', with no end date.',
  );
  return signed(acceptance?.note, terms.join(''));
}

const signed = (note: string | null | undefined, signature: string): Line =>
  present<Run>(note && `“${toStorable(note, MAX_REASON_LENGTH)}” `, { as: 'muted', text: signature });

const RETEST: ExtraColumn = {
  title: 'Retest',
  width: 36,
  cell: ({ manualRetest }) =>
    manualRetest
      ? signed(manualRetest.note, `Retested by ${manualRetest.by} on ${dayOf(manualRetest.at)}.`)
      : '',
};

const dateColumn = (
  title: string,
  dateOf: (finding: SnapshotFinding) => string | null | undefined,
): ExtraColumn => ({
  title,
  width: 19,
  cell(finding) {
    const date = dateOf(finding);
    return date ? dayOf(date) : '';
  },
});

export function fixes(outline: Outline): Section {
  const { verified, retestedByHand, markedFixed } = outline;
  const proven: Block[] =
    verified.length === 0
      ? [paragraph('No fix has been verified yet.')]
      : [
          paragraph('A scan tested each of these again, and no longer found it.'),
          ...findingTable(outline, verified, {
            extras: [dateColumn('Verified', ({ verifiedAt }) => verifiedAt)],
          }),
        ];
  const retested: Block[] = [
    heading('Retested by a person, but not verified by a scan'),
    ...findingTable(outline, retestedByHand, { extras: [RETEST] }),
  ];
  const claimed: Block[] = [
    heading('Marked as fixed, but not verified'),
    ...findingTable(outline, markedFixed, {
      extras: [dateColumn('Marked', ({ transitions }) => transitions.at(-1)?.at)],
    }),
  ];
  return {
    id: 'fixes',
    title: 'Verified fixes',
    blocks: [
      ...proven,
      ...(retestedByHand.length > 0 ? retested : []),
      ...(markedFixed.length > 0 ? claimed : []),
    ],
  };
}
