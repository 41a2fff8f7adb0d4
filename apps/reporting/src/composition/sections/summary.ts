import {
  type Block,
  callout,
  heading,
  INCOMPLETE_PHRASES,
  missedTheApp,
  openFindingsChart,
  paragraph,
  type Run,
  type Section,
} from '@sortie/contracts';
import { numeral, present, type Severity } from '@sortie/domain';
import { dayOf } from '../../writers/text.js';
import { caveatsOf } from '../caveats.js';
import { findingTable } from '../finding-table.js';
import type { Outline } from '../outline.js';
import type { ScanNote } from '../scan-notes.js';
import { bySeverity, extentOf, listOf, quantity } from '../wording.js';

const PRIORITY_COUNT = 5;

const ADVICE: Record<Severity, string> = {
  critical:
    'A critical finding can give an attacker control of the application or its data. Act on it at once.',
  high: 'A high finding can expose accounts or data. Fix it ahead of other planned work.',
  medium:
    'None is critical or high. A medium finding makes an attack easier, and belongs in the next releases.',
  low: 'None is above low. These are gaps in hardening, to close with routine maintenance.',
  info: 'These are observations, and are not weaknesses in themselves.',
};

export function summary(outline: Outline): Section {
  const { counts, open, accepted, verified } = outline;
  const urgent = open.filter(({ severity }) => severity !== 'info').slice(0, PRIORITY_COUNT);
  return {
    id: 'summary',
    title: 'Executive summary',
    blocks: [
      verdict(outline),
      ...caveatsOf(outline).map((text): Block => ({ type: 'callout', tone: 'medium', text })),
      paragraph(movement(outline)),
      {
        type: 'figures',
        figures: [
          { label: 'Open findings', value: numeral(open.length) },
          { label: 'Critical or high', value: numeral(counts.critical + counts.high) },
          { label: 'Verified fixes', value: numeral(verified.length) },
          { label: 'Accepted risks', value: numeral(accepted.length) },
        ],
      },
      ...present(open.length > 0 && openFindingsChart(counts)),
      ...(urgent.length > 0 ? [heading('Fix these first'), ...findingTable(outline, urgent)] : []),
    ],
  };
}

function verdict(outline: Outline): Block {
  const { counts, open, accepted, markedFixed, retestedByHand } = outline;
  const worst = open[0]?.severity;
  if (worst) {
    const text = `${quantity(open.length, 'finding is', 'findings are')} open: ${bySeverity(counts)}.`;
    return callout(worst, text, ` ${ADVICE[worst]}`);
  }
  const { sources } = outline.scans;
  if (sources.length > 0 && sources.every(({ incomplete }) => missedTheApp(incomplete?.reason))) {
    const text = 'The latest scan did not test the application.';
    return callout('medium', text, ' That it has no open finding says nothing about it.');
  }
  const isClean =
    accepted.length + markedFixed.length + retestedByHand.length + caveatsOf(outline).length === 0;
  const scope: Run = { as: 'link', text: 'Scope and method', sectionId: 'scope' };
  const limit = ' This holds only for what was tested, which is set out under ';
  return callout(isClean ? 'good' : 'neutral', 'No finding is open.', limit, scope, '.');
}

function basisOf(scan: ScanNote): string {
  const { kind, incomplete } = scan;
  if (kind === 'import') return 'The latest results were imported from a file.';
  if (kind === 'retest') return 'The latest scan was a retest, of chosen findings only.';
  if (incomplete && missedTheApp(incomplete.reason))
    return `The latest scan ${INCOMPLETE_PHRASES[incomplete.reason]}.`;
  return `The latest scan ran ${extentOf(scan)}.`;
}

const MOVES = [
  ['new', 'finding is new', 'findings are new'],
  ['regressed', 'finding has come back', 'findings have come back'],
  ['verified_fixed', 'fix has been verified', 'fixes have been verified'],
] as const;

function movement(outline: Outline): string {
  const { domain, nodeKey, scans, changes, retestedByHand, markedFixed } = outline;
  const { latest, previous } = scans;
  const subject = nodeKey === null ? domain : `the part of ${domain} at ${nodeKey}`;
  const moves = MOVES.flatMap(([change, one, many]) => {
    const count = changes.get(change)?.length;
    return count ? quantity(count, one, many) : [];
  });
  return present(
    `This report covers ${subject}, with results up to ${dayOf(latest.endedAt)}.`,
    basisOf(latest),
    previous
      ? `Since the previous scan, on ${dayOf(previous.endedAt)}, ${listOf(moves) || 'no finding is new and no fix has been verified'}.`
      : 'It is the first assessment, and the baseline for later ones.',
    retestedByHand.length > 0 &&
      `${quantity(retestedByHand.length, 'finding was', 'findings were')} retested by a person and found fixed, which is their word and no scan’s.`,
    markedFixed.length > 0 &&
      `${quantity(markedFixed.length, 'finding is', 'findings are')} marked as fixed, which no scan has confirmed yet.`,
  ).join(' ');
}
