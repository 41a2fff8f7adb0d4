import type { PostureStatus } from '@sortie/contracts';
import { Figure } from '../ui/card.js';
import { inWords, percent } from '../ui/format.js';
import { Meter } from '../ui/meter.js';
import type { Column } from '../ui/table.js';
import { Status, type Tone } from '../ui/tag.js';

// A score never shows without its coverage: 100% of next to nothing proves next to nothing.

interface Scored {
  score: number;
  coverage: number;
}

export const scoreColumns = <Row,>(scoresOf: (row: Row) => Scored): Column<Row>[] => [
  {
    title: 'Score',
    width: '19%',
    cell: (row) =>
      scoresOf(row).coverage > 0 ? (
        <Meter value={scoresOf(row).score} />
      ) : (
        <span className="muted">Untested</span>
      ),
  },
  { title: 'Coverage', width: '19%', cell: (row) => <Meter value={scoresOf(row).coverage} tone="neutral" /> },
];

export const ScoreFigures = ({ score, coverage }: Scored) => (
  <>
    <Figure label="Score" value={coverage > 0 ? percent(score) : '–'} note="Of tested controls pass" />
    <Figure label="Coverage" value={percent(coverage)} note="Of testable controls were tested" />
  </>
);

const TONES: Record<PostureStatus, Tone> = {
  compliant: 'good',
  needs_improvement: 'warn',
  at_risk: 'warn',
  non_compliant: 'bad',
};

export const PostureLabel = ({ status }: { status: PostureStatus }) => (
  <Status tone={TONES[status]}>{status === 'non_compliant' ? 'Non-compliant' : inWords(status)}</Status>
);
