import { Link } from 'react-router';
import { RUNNER_COLUMNS, useRunners } from '../runners/runner-columns';
import { Empty, Loaded } from '../ui/states';
import { Table } from '../ui/table';
import { ListCard, ROWS_IN_CARD } from './list-card';

export function RunnersCard() {
  const query = useRunners();
  const runners = query.data?.runners.filter(({ status }) => status !== 'revoked') ?? [];
  const online = runners.filter(({ status }) => status === 'online');
  // Those that need attention come first.
  const shown = [...runners.filter((runner) => !online.includes(runner)), ...online].slice(0, ROWS_IN_CARD);

  return (
    <ListCard
      title="Runners"
      to="/settings/runners"
      note={runners.length > 0 && `${online.length} of ${runners.length} online`}
    >
      <Loaded query={query}>
        {() => (
          <Table
            label="Runners"
            rows={shown}
            columns={RUNNER_COLUMNS}
            empty={
              <Empty title="No runners">
                Scans need one. <Link to="/settings/runners">Enrol a runner</Link>.
              </Empty>
            }
          />
        )}
      </Loaded>
    </ListCard>
  );
}
