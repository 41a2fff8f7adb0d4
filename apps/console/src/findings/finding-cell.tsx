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
}

export const FindingCell = ({ title, to, below }: Props) => (
  <TwoLines below={below}>
    {to ? (
      <Link className="row-link" to={to} title={toPlainLine(title)}>
        {toPlainLine(title)}
      </Link>
    ) : (
      toPlainLine(title)
    )}
  </TwoLines>
);

export const SEVERITY_COLUMN: Column<{ severity: Severity }> = {
  title: 'Severity',
  width: 68,
  cell: ({ severity }) => <SeverityLabel severity={severity} />,
};
