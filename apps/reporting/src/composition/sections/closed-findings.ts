import {
  type Block,
  heading,
  type Line,
  paragraph,
  type Run,
  type Section,
  type SnapshotFinding,
} from '@sortie/contracts';
import { present, toStorable } from '@sortie/domain';
import { dayOf } from '../../writers/text.js';
import { type ExtraColumn, findingTable } from '../finding-table.js';
import type { Outline } from '../outline.js';
import { quantity } from '../wording.js';

const MAX_REASON_LENGTH = 500;

/** A table after the blocks that introduce it, or nothing if there are no such findings. */
const listing = (outline: Outline, findings: SnapshotFinding[], extra: ExtraColumn, ...lead: Block[]) =>
  findings.length > 0 ? [...lead, ...findingTable(outline, findings, { extras: [extra] })] : [];

export function acceptedRisks(outline: Outline): Section {
  const { accepted, toReview } = outline;
  const falsePositiveCount =
    outline.falsePositiveCount - toReview.filter(({ userStatus }) => userStatus === 'false_positive').length;
  const decided = 'These findings are real, and it has been decided not to fix them for now.';
  const dismissed = `${quantity(falsePositiveCount, 'result was judged a false positive, and is', 'results were judged false positives, and are')} left out of this report.`;
  const news = toReview.some(({ isDismissalInDoubt }) => isDismissalInDoubt)
    ? 'found to be more severe, or matched to a result by order alone,'
    : 'found to be more severe';
  const undecided = `These have been ${news} since they were dismissed, and nobody has decided on them again.`;
  return {
    id: 'accepted-risks',
    title: 'Accepted risks',
    blocks: present(
      accepted.length === 0 && paragraph('No risk has been accepted.'),
      ...listing(outline, accepted, { title: 'Decision', width: 36, cell: decisionOn }, paragraph(decided)),
      falsePositiveCount > 0 && paragraph(dismissed),
      ...listing(outline, toReview, DISMISSAL, heading('To be reviewed'), paragraph(undecided)),
    ),
  };
}

const DISMISSAL: ExtraColumn = {
  title: 'Was dismissed as',
  width: 24,
  cell: ({ userStatus, dismissedAs }) =>
    `${userStatus === 'accepted_risk' ? 'An accepted risk' : 'A false positive'}, ${dismissedAs ? `at ${dismissedAs} severity` : 'perhaps of another result'}`,
};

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

const dayOrBlank = (timestamp?: string | null): string => (timestamp ? dayOf(timestamp) : '');

const VERIFIED: ExtraColumn = { title: 'Verified', width: 19, cell: (row) => dayOrBlank(row.verifiedAt) };
const MARKED: ExtraColumn = {
  title: 'Marked',
  width: 19,
  cell: (row) => dayOrBlank(row.transitions.at(-1)?.at),
};

export function fixes(outline: Outline): Section {
  const { verified, retestedByHand, markedFixed } = outline;
  const proved = 'A scan tested each of these again, and no longer found it.';
  return {
    id: 'fixes',
    title: 'Verified fixes',
    blocks: present(
      verified.length === 0 && paragraph('No fix has been verified yet.'),
      ...listing(outline, verified, VERIFIED, paragraph(proved)),
      ...listing(
        outline,
        retestedByHand,
        RETEST,
        heading('Retested by a person, but not verified by a scan'),
      ),
      ...listing(outline, markedFixed, MARKED, heading('Marked as fixed, but not verified')),
    ),
  };
}
