import type { Scan } from '@sortie/contracts';
import { Counts } from '../ui/severity';
import { type Column, RowLink, TwoLines } from '../ui/table';
import { Time } from '../ui/time';
import { kindOf, lengthOf, ranInFull, ScanStatusLabel } from './scan-labels';

export const scanColumns = ({ hasTargets }: { hasTargets: boolean }): Column<Scan>[] => [
  {
    title: 'Scan',
    cell: (scan) => (
      <TwoLines
        below={
          <>
            {hasTargets && `${kindOf(scan)} · `}
            <Time at={scan.createdAt} />
            {scan.context?.branch && ` · ${scan.context.branch}`}
          </>
        }
      >
        <RowLink to={`/scans/${scan.id}`}>{hasTargets ? scan.target.domain : kindOf(scan)}</RowLink>
      </TwoLines>
    ),
  },
  { title: 'Status', width: 134, cell: (scan) => <ScanStatusLabel scan={scan} /> },
  {
    title: 'Findings',
    from: 'roomy',
    cell: (scan) => <Counts counts={scan.findingsCount} none={ranInFull(scan) ? 'None' : '–'} />,
  },
  { title: 'Engine', width: 90, from: 'wide', isMuted: true, cell: ({ engine }) => engine },
  {
    title: 'Took',
    width: 90,
    from: 'wide',
    isNumeric: true,
    isMuted: true,
    cell: (scan) => lengthOf(scan) ?? '–',
  },
];
