import './findings.css';
import { type Severity, toPlainLine } from '@sortie/domain';
import type { ReactNode } from 'react';
import { Link, type To } from 'react-router';
import { SeverityLabel } from '../ui/severity';
import { type Column, TwoLines } from '../ui/table';

interface Props {
  title: string;
  to: To | undefined;
  below: ReactNode;
  /** A remark under both lines. */
  note?: string | null;
}

const FindingCell = ({ title, to, below, note }: Props) => (
  <>
    {' '}
    <TwoLines below={below}>
      {to ? (
        <Link className="row-link" to={to} title={toPlainLine(title)}>
          {toPlainLine(title)}
        </Link>
      ) : (
        toPlainLine(title)
      )}
    </TwoLines>
    {note && <p className="wraps below muted">{toPlainLine(note)}</p>}
  </>
);

/** The first two columns of every list of findings. */
export const findingColumns = <Row extends { title: string; severity: Severity }>(
  describe: (finding: Row) => Omit<Props, 'title'>,
): Column<Row>[] => [
  { title: 'Severity', width: 68, cell: ({ severity }) => <SeverityLabel severity={severity} /> },
  { title: 'Finding', cell: (finding) => <FindingCell title={finding.title} {...describe(finding)} /> },
];
