import { type FrameworkPosture, postureStatus, type PostureStatus } from '@sortie/contracts';

/** What can keep a status below what its score would give. Findings count whether or not they are mapped. */
export interface Concerns {
  /** Open, accepted, or marked fixed with no retest. So is the next. */
  hasCritical: boolean;
  hasHigh: boolean;
  isThin: boolean;
}

interface Figures extends Concerns {
  score: number;
  coverage: number;
}

type Cap = FrameworkPosture['heldBackBy'][number] & {
  atBest: PostureStatus;
  applies: (figures: Figures) => boolean;
};

/** Below it, a score is of too little to be `compliant`, or to be shown in public. */
export const MIN_COVERAGE = 50;

/** Strictest first. */
const CAPS: Cap[] = [
  {
    code: 'critical_finding',
    message: 'A critical finding is open, accepted as a risk, or awaiting a retest.',
    atBest: 'at_risk',
    applies: ({ hasCritical }) => hasCritical,
  },
  {
    code: 'high_finding',
    message: 'A high finding is open, accepted as a risk, or awaiting a retest.',
    atBest: 'needs_improvement',
    applies: ({ hasHigh }) => hasHigh,
  },
  {
    code: 'low_coverage',
    message: 'Fewer than half of the testable controls were tested.',
    atBest: 'needs_improvement',
    applies: ({ coverage }) => coverage < MIN_COVERAGE,
  },
  {
    code: 'thin_coverage',
    message:
      'The latest full scan, or one that is still evidence, was cut short or reached little of the target.',
    atBest: 'needs_improvement',
    applies: ({ isThin }) => isThin,
  },
];

export function statusOf(figures: Figures): Pick<FrameworkPosture, 'status' | 'heldBackBy'> {
  const earned = statusOfScore(figures.score);
  const caps = CAPS.filter(({ atBest, applies }) => isBelow(atBest, earned) && applies(figures));
  return {
    status: caps[0]?.atBest ?? earned,
    heldBackBy: caps.map(({ code, message }) => ({ code, message })),
  };
}

function statusOfScore(score: number): PostureStatus {
  if (score >= 90) return 'compliant';
  if (score >= 70) return 'needs_improvement';
  return score >= 50 ? 'at_risk' : 'non_compliant';
}

const isBelow = (status: PostureStatus, other: PostureStatus): boolean =>
  postureStatus.options.indexOf(status) > postureStatus.options.indexOf(other);
