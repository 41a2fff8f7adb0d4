import { api, useApi } from '../api/client';
import { findingColumns } from '../findings/finding-cell';
import { Due } from '../findings/findings-table';
import { useTargetNames } from '../targets/use-targets';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { ListCard, ROWS_IN_CARD } from './list-card';

const ALL_OVERDUE = '/findings?overdue=true';

export function OverdueCard() {
  const query = useApi(api.findings.list, { overdue: true, limit: ROWS_IN_CARD });
  const nameOf = useTargetNames();
  return (
    <ListCard title="Overdue findings" to={ALL_OVERDUE}>
      <Loaded query={query}>
        {({ findings }) => (
          <Table
            label="Overdue findings"
            empty={<Empty title="Nothing is overdue">A finding’s severity sets its due date.</Empty>}
            rows={findings}
            columns={[
              ...findingColumns(({ id, lifecycle }: (typeof findings)[number]) => ({
                to: `${ALL_OVERDUE}&finding=${id}`,
                below: nameOf(lifecycle.targetId),
              })),
              { title: 'Due', width: 96, isNumeric: true, cell: (finding) => <Due finding={finding} /> },
            ]}
          />
        )}
      </Loaded>
    </ListCard>
  );
}
