import type { Runner } from '@sortie/contracts';
import { Plus, Server } from 'lucide-react';
import { Dialog, DialogButton } from '../ui/dialog';
import { Body, Toolbar } from '../ui/page';
import { Empty } from '../ui/states';
import { actionsColumn, LoadedTable } from '../ui/table';
import { EnrolRunner } from './enrol-runner';
import { RUNNER_COLUMNS, useRunners } from './runner-columns';
import { RunnerMenu } from './runner-menu';

const isRevoked = ({ status }: Runner) => status === 'revoked';

export function RunnersTab() {
  const query = useRunners();
  return (
    <>
      <Toolbar note="Runners claim scans, and run them inside your networks.">
        <DialogButton
          look="primary"
          icon={Plus}
          needs="manage"
          dialog={(close) => (
            <Dialog title="Enrol a runner" onClose={close}>
              <EnrolRunner />
            </Dialog>
          )}
        >
          Enrol a runner
        </DialogButton>
      </Toolbar>
      <Body look="flush">
        <LoadedTable
          query={query}
          label="Runners"
          empty={
            <Empty icon={Server} title="No runners yet">
              Until one is online, scans can only wait in the queue.
            </Empty>
          }
          rows={query.data?.runners.toSorted((a, b) => Number(isRevoked(a)) - Number(isRevoked(b)))}
          columns={[
            ...RUNNER_COLUMNS,
            {
              title: 'Version',
              width: 130,
              from: 'wide',
              isMuted: true,
              cell: ({ version, containerEngine }) => `${version} · ${containerEngine}`,
            },
            actionsColumn((runner: Runner) => !isRevoked(runner) && <RunnerMenu runner={runner} />),
          ]}
        />
      </Body>
    </>
  );
}
