import { api } from '../api/client';
import { useApi } from '../api/use-api';
import { FindingCell, SEVERITY_COLUMN } from '../findings/finding-cell';
import { Due } from '../findings/findings-table';
import { useTargetNames } from '../targets/use-targets';
import { Empty, Loaded } from '../ui/states';
import { byId, Table } from '../ui/table';
import { ListCard, ROWS_IN_CARD } from './list-card';

const ALL_OVERDUE = '/findings?overdue=true';

export function OverdueCard() {
  const query = useApi(api.findings.list, { overdue: true, limit: ROWS_IN_CARD });
  const nameOf = useTargetNames();
  return (
    <ListCard title="Overdue findings" to={ALL_OVERDUE}>
      <Loaded query={query}>
        {({ findings }) =>
          findings.length === 0 ? (
            <Empty title="Nothing is overdue">A finding’s severity sets its due date.</Empty>
          ) : (
            <Table
              label="Overdue findings"
              rows={findings}
              keyOf={byId}
              columns={[
                SEVERITY_COLUMN,
                {
                  title: 'Finding',
                  cell: ({ id, title, lifecycle }) => (
                    <FindingCell
                      title={title}
                      to={`${ALL_OVERDUE}&finding=${id}`}
                      below={nameOf(lifecycle.targetId)}
                    />
                  ),
                },
                { title: 'Due', width: 96, isNumeric: true, cell: (finding) => <Due finding={finding} /> },
              ]}
            />
          )
        }
      </Loaded>
    </ListCard>
  );
}
