import { type Block, heading, paragraph, type Section } from '@sortie/contracts';
import { numeral, present } from '@sortie/domain';
import { minuteOf } from '../../writers/text.js';
import { findingTable } from '../finding-table.js';
import type { Outline } from '../outline.js';

/** Each finding is also in the section for its status, so these lists may be short. */
const MAX_ROWS = 50;

const KINDS = [
  ['new', 'New'],
  ['regressed', 'Came back'],
  ['verified_fixed', 'Fixed and verified'],
  ['not_retested', 'Not retested'],
  ['still_present', 'Still present'],
] as const;

export const changes = (outline: Outline): Section => ({
  id: 'changes',
  title: 'What changed',
  // It then shares a page with the trend.
  ...(outline.scans.previous && { startsPage: true }),
  blocks: blocksOf(outline),
});

function blocksOf(outline: Outline): Block[] {
  const { previous } = outline.scans;
  if (!previous)
    return [paragraph('This is the first completed scan, so there is nothing to compare it with.')];

  const kinds = KINDS.map(([change, label]) => ({
    change,
    label,
    findings: outline.changes.get(change) ?? [],
  }));
  const unanswered = outline.open.filter(({ change }) => change === null).length;
  return [
    paragraph(
      present(
        `Compared with the previous scan, of ${minuteOf(previous.endedAt)}.`,
        unanswered > 0 && `The latest scan did not look for ${numeral(unanswered)} of the open findings.`,
        outline.accepted.length + outline.markedFixed.length + outline.retestedByHand.length > 0 &&
          'Accepted risks and findings that are marked as fixed do not count as still present.',
      ).join(' '),
    ),
    {
      type: 'figures',
      figures: kinds.map(({ label, findings }) => ({ label, value: numeral(findings.length) })),
    },
    ...kinds
      .filter(({ change, findings }) => change !== 'still_present' && findings.length > 0)
      .flatMap(({ label, findings }) => [
        heading(label),
        ...findingTable(outline, findings, { maxRows: MAX_ROWS }),
      ]),
  ];
}
