import { hasEnded, scanStatus } from '@sortie/contracts';
import { OctagonX, Radar } from 'lucide-react';
import { api, POLL } from '../api/client';
import { useTarget } from '../targets/use-targets';
import { ConfirmButton } from '../ui/dialog';
import { Select } from '../ui/fields';
import { amount } from '../ui/format';
import { Page } from '../ui/page';
import { PagedTable, usePagedApi } from '../ui/paged-table';
import { Empty } from '../ui/states';
import { useUrlState } from '../ui/use-url-state';
import { useLiveScans } from './use-scans';
import { scanColumns } from './scan-columns';
import { SCAN_STATUSES } from './scan-labels';

const STATUS_OPTIONS = [
  { value: '', label: 'Any status' },
  { value: 'live', label: 'Live' },
  ...scanStatus.options.map((value) => ({ value, label: SCAN_STATUSES[value].label })),
];

export const ScansPage = () => (
  <Page title="Scans">
    <ScanList />
  </Page>
);

export const TargetScansTab = () => <ScanList targetId={useTarget().id} />;

function ScanList({ targetId }: { targetId?: string }) {
  const { query, change } = useUrlState();
  const status = scanStatus.safeParse(query.get('status')).data;
  const live = query.get('status') === 'live' || undefined;
  const isAnyLive = useLiveScans().data?.scans.some((scan) => !targetId || scan.targetId === targetId);
  const list = usePagedApi(
    api.scans.list,
    { targetId, status, live },
    {
      refetchInterval: ({ state }) =>
        isAnyLive === true || state.data?.scans.some((scan) => !hasEnded(scan.status))
          ? POLL.live
          : POLL.calm,
    },
  );

  return (
    <>
      <div className="toolbar">
        <Select
          aria-label="Status"
          options={STATUS_OPTIONS}
          value={live ? 'live' : (status ?? '')}
          onChange={({ target }) => change({ status: target.value, page: undefined })}
        />
        <div className="push">{isAnyLive && <StopAllButton targetId={targetId} />}</div>
      </div>
      <PagedTable
        label="Scans"
        query={list}
        rows={list.data?.scans}
        columns={scanColumns({ hasTargets: !targetId })}
        empty={
          <Empty icon={Radar} title={(status ?? live) ? 'No scan has that status' : 'No scans yet'}>
            Scans start from a target’s page, a schedule, the CLI or the API.
          </Empty>
        }
      />
    </>
  );
}

const StopAllButton = ({ targetId }: { targetId: string | undefined }) => (
  <ConfirmButton
    look="danger"
    icon={OctagonX}
    needs="scan"
    text="Stop all"
    question={`Stop every scan of ${targetId ? 'this target' : 'every target'}?`}
    answer="Stop them"
    act={async () => `Cancelled ${amount((await api.scans.stopAll({ targetId })).scans.length, 'scan')}.`}
  >
    Running and waiting scans are cancelled, and keep what they have found. Schedules stay enabled.
  </ConfirmButton>
);
