import type { FindingsSummary } from '@sortie/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { Link } from 'react-router';
import { useTargetNames } from '../targets/use-targets';
import { Counts } from '../ui/severity';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { ListCard, ROWS_IN_CARD } from './list-card';

export function WorstTargetsCard({ summary }: { summary: UseQueryResult<FindingsSummary> }) {
  const nameOf = useTargetNames();
  return (
    <ListCard title="Targets most at risk" to="/targets">
      <Loaded query={summary}>
        {({ targets }) => (
          <Table
            label="Targets most at risk"
            empty={<Empty title="No target has an open finding" />}
            rows={targets.slice(0, ROWS_IN_CARD)}
            keyOf={({ targetId }) => targetId}
            columns={[
              {
                title: 'Target',
                cell: ({ targetId }) => (
                  <Link className="row-link" to={`/targets/${targetId}`}>
                    {nameOf(targetId)}
                  </Link>
                ),
              },
              { title: 'Open findings', width: '56%', cell: ({ open }) => <Counts counts={open} /> },
            ]}
          />
        )}
      </Loaded>
    </ListCard>
  );
}
