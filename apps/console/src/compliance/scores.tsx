import { type PostureStatus, type SetAside, setAsideInWords } from '@sortie/contracts';
import type { ReactNode } from 'react';
import { Callout } from '../ui/callout';
import { Figure } from '../ui/card';
import { inWords, percent } from '../ui/format';
import { Meter } from '../ui/meter';
import type { Column } from '../ui/table';
import { Status, type Tone } from '../ui/tag';

// A score never shows without its coverage: 100% of next to nothing proves next to nothing.
// Nor does it show without what was set aside to reach it.

interface Scored {
  score: number;
  coverage: number;
}

/** A line never breaks between a count and its noun. */
export const asSetAside = (setAside: SetAside): string =>
  setAsideInWords(setAside)
    .map((kind) => kind.replace(' ', '\u00A0'))
    .join(', ');

/** The first three columns of every list of scores. */
export const scoreColumns = <Row extends Scored & { setAside: SetAside }>(
  title: string,
  nameOf: (row: Row) => ReactNode,
): Column<Row>[] => [
  {
    title,
    cell: (row) => (
      <>
        {nameOf(row)}
        <SetAsideNote setAside={row.setAside} />
      </>
    ),
  },
  {
    title: 'Score',
    width: '19%',
    cell: ({ score, coverage }) =>
      coverage > 0 ? <Meter value={score} /> : <span className="muted">Not tested</span>,
  },
  { title: 'Coverage', width: '19%', cell: ({ coverage }) => <Meter value={coverage} tone="neutral" /> },
];

export const ScoreFigures = ({ score, coverage }: Scored) => (
  <>
    <Figure
      label="Score"
      value={coverage > 0 ? percent(score) : 'Not tested'}
      note="Of tested controls pass"
    />
    <Figure label="Coverage" value={percent(coverage)} note="Of testable controls were tested" />
  </>
);

/** For under a row's name, where it shows at every width. */
export const SetAsideNote = ({ setAside }: { setAside: SetAside }) =>
  asSetAside(setAside) && <p className="wraps below muted">Set aside: {asSetAside(setAside)}</p>;

export const SetAsideCallout = ({ setAside }: { setAside: SetAside }) =>
  asSetAside(setAside) && (
    <Callout tone="warn">
      <strong>Set aside: {asSetAside(setAside)}.</strong> False positives and manual retests let a control
      pass on a person’s word. Accepted risks and unverified fixes do not.
    </Callout>
  );

const TONES: Record<PostureStatus, Tone> = {
  compliant: 'good',
  needs_improvement: 'warn',
  at_risk: 'warn',
  non_compliant: 'bad',
};

export const PostureLabel = ({ status, isTested }: { status: PostureStatus; isTested: boolean }) =>
  isTested ? (
    <Status tone={TONES[status]}>{status === 'non_compliant' ? 'Non-compliant' : inWords(status)}</Status>
  ) : (
    <Status tone="neutral">Not tested</Status>
  );
