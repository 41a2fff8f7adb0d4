import { hasEnded, scanStatus } from '@sortie/contracts';
import { keepPreviousData } from '@tanstack/react-query';
import { OctagonX, Radar } from 'lucide-react';
import { POLL } from '../api/query-client';
import { api, useApi } from '../api/client';
import { useTarget } from '../targets/use-targets';
import { ConfirmButton } from '../ui/dialog';
import { Select } from '../ui/fields';
import { amount } from '../ui/format';
import { Body, Page } from '../ui/page';
import { PAGE_SIZE, Pager } from '../ui/pager';
import { Empty, Loaded } from '../ui/states';
import { useUrlState } from '../ui/use-url-state';
import { useLiveScans } from './live-scans';
import { SCAN_STATUSES } from './scan-labels';
import { ScansTable } from './scans-table';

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
  const { query, change, page } = useUrlState();
  const status = scanStatus.safeParse(query.get('status')).data;
  const live = query.get('status') === 'live' || undefined;
  const isAnyLive = useLiveScans().data?.scans.some((scan) => !targetId || scan.targetId === targetId);
  const list = useApi(
    api.scans.list,
    { targetId, status, live, page, limit: PAGE_SIZE },
    {
      placeholderData: keepPreviousData,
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
      <Body look="flush" key={page}>
        <Loaded query={list}>
          {({ scans, total }) =>
            total > 0 ? (
              <ScansTable scans={scans} hasTargets={!targetId} />
            ) : (
              <Empty icon={Radar} title={(status ?? live) ? 'No scan has that status' : 'No scans yet'}>
                Scans start from a target’s page, a schedule, the CLI or the API.
              </Empty>
            )
          }
        </Loaded>
      </Body>
      <Pager query={list} />
    </>
  );
}

const StopAllButton = ({ targetId }: { targetId: string | undefined }) => (
  <ConfirmButton
    look="danger"
    icon={OctagonX}
    needs="scan"
    question={`Stop every scan of ${targetId ? 'this target' : 'every target'}?`}
    consequence="Running and waiting scans are cancelled, and keep what they have found. Schedules stay enabled."
    confirmLabel="Stop them"
    act={async () => `Cancelled ${amount((await api.scans.stopAll({ targetId })).scans.length, 'scan')}.`}
  >
    Stop all
  </ConfirmButton>
);
