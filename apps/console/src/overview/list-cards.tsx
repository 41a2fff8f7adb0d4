import type { FindingsSummary, TargetFinding } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import type { UseQueryResult } from '@tanstack/react-query';
import { Link } from 'react-router';
import { api, useApi } from '../api/client';
import { findingColumns } from '../findings/finding-columns';
import { Due } from '../findings/findings-table';
import { RUNNER_COLUMNS, useRunners } from '../runners/runner-columns';
import { useLiveScans } from '../scans/use-scans';
import { scanColumns } from '../scans/scan-columns';
import { useTargetNames } from '../targets/use-targets';
import { Card } from '../ui/card';
import { Counts } from '../ui/severity';
import { Empty } from '../ui/states';
import { LoadedTable, RowLink, type TableProps } from '../ui/table';

const ROWS_IN_CARD = 5;
const ALL_OVERDUE = '/findings?overdue=true';

/** The top of a list, and a link to the page that has all of it. */
const ListCard = <Row,>(
  props: TableProps<Row> & { query: UseQueryResult; to: string; note?: string | false },
) => (
  <Card
    title={props.label}
    isFlush
    actions={
      <>
        {props.note && <span className="muted">{props.note} ·</span>}
        <Link className="link" to={props.to} aria-label={`See all: ${props.label}`}>
          See all
        </Link>
      </>
    }
  >
    <LoadedTable {...props} />
  </Card>
);

export function OverdueCard() {
  const query = useApi(api.findings.list, { overdue: true, limit: ROWS_IN_CARD });
  const nameOf = useTargetNames();
  return (
    <ListCard
      label="Overdue findings"
      to={ALL_OVERDUE}
      query={query}
      rows={query.data?.findings}
      empty={<Empty title="Nothing is overdue">A finding’s severity sets its due date.</Empty>}
      columns={[
        ...findingColumns(({ id, lifecycle }: TargetFinding) => ({
          to: `${ALL_OVERDUE}&finding=${id}`,
          below: nameOf(lifecycle.targetId),
        })),
        { title: 'Due', width: 96, isNumeric: true, cell: (finding) => <Due finding={finding} /> },
      ]}
    />
  );
}

/** The live scans, and in the room that is left the latest that have ended. */
export function ScansCard() {
  const live = useLiveScans().data;
  const query = useApi(api.scans.list, { live: false, limit: ROWS_IN_CARD });
  const ended = query.data?.scans ?? [];
  const stillLive = live?.scans.filter(({ id }) => !ended.some((scan) => scan.id === id)) ?? [];
  return (
    <ListCard
      label="Scans"
      to="/scans"
      note={live && `${live.total > 0 ? numeral(live.total) : 'None'} live`}
      query={query}
      rows={[...stillLive, ...ended].slice(0, ROWS_IN_CARD)}
      empty={
        <Empty title="No scans yet">
          <Link to="/start">Run the first one</Link>.
        </Empty>
      }
      columns={scanColumns({ hasTargets: true })}
    />
  );
}

export function WorstTargetsCard({ summary }: { summary: UseQueryResult<FindingsSummary> }) {
  const nameOf = useTargetNames();
  return (
    <ListCard
      label="Targets most at risk"
      to="/targets"
      query={summary}
      rows={summary.data?.targets.slice(0, ROWS_IN_CARD)}
      keyOf={({ targetId }) => targetId}
      empty={<Empty title="No target has an open finding" />}
      columns={[
        {
          title: 'Target',
          cell: ({ targetId }) => <RowLink to={`/targets/${targetId}`}>{nameOf(targetId)}</RowLink>,
        },
        { title: 'Open findings', width: '56%', cell: ({ open }) => <Counts counts={open} /> },
      ]}
    />
  );
}

export function RunnersCard() {
  const query = useRunners();
  const runners = query.data?.runners.filter(({ status }) => status !== 'revoked') ?? [];
  const online = runners.filter(({ status }) => status === 'online');
  return (
    <ListCard
      label="Runners"
      to="/settings/runners"
      note={runners.length > 0 && `${online.length} of ${runners.length} online`}
      query={query}
      // Those that need attention come first.
      rows={[...runners.filter((runner) => !online.includes(runner)), ...online].slice(0, ROWS_IN_CARD)}
      empty={
        <Empty title="No runners">
          Scans need one. <Link to="/settings/runners">Enrol a runner</Link>.
        </Empty>
      }
      columns={RUNNER_COLUMNS}
    />
  );
}
