import './findings.css';
import type { TargetFinding, UserStatus } from '@sortie/contracts';
import { type Severity, toPlainLine } from '@sortie/domain';
import type { ReactNode } from 'react';
import type { To } from 'react-router';
import { SeverityLabel } from '../ui/severity';
import { type Column, RowLink, TwoLines } from '../ui/table';
import { Tag } from '../ui/tag';
import { StatusLabel } from './statuses';

interface Props {
  title: string;
  to: To | undefined;
  below: ReactNode;
  /** A remark under both lines. */
  note?: string | null;
}

function FindingCell({ title, to, below, note }: Props) {
  const line = toPlainLine(title);
  return (
    <>
      <TwoLines below={below}>
        {to ? (
          <RowLink to={to} title={line}>
            {line}
          </RowLink>
        ) : (
          line
        )}
      </TwoLines>
      {note && <p className="wraps below muted">{toPlainLine(note)}</p>}
    </>
  );
}

/** The first two columns of every list of findings. */
export const findingColumns = <Row extends { title: string; severity: Severity }>(
  describe: (finding: Row) => Omit<Props, 'title'>,
): Column<Row>[] => [
  { title: 'Severity', width: 68, cell: ({ severity }) => <SeverityLabel severity={severity} /> },
  { title: 'Finding', cell: (finding) => <FindingCell title={finding.title} {...describe(finding)} /> },
];

interface Triaged {
  userStatus: UserStatus;
  lifecycle?: TargetFinding['lifecycle'];
  needsReview?: boolean;
}

/** A finding that needs review says so, in place of its status. */
export const statusColumn = (title: string): Column<Triaged> => ({
  title,
  width: 112,
  from: 'medium',
  cell: ({ userStatus, lifecycle, needsReview }) =>
    (needsReview ?? lifecycle?.needsReview) ? (
      <Tag tone="warn">Needs review</Tag>
    ) : (
      <StatusLabel status={userStatus} lifecycle={lifecycle} />
    ),
});
