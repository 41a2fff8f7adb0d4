import './scans.css';
import { hasEnded, IMPORT_ENGINE, type ScanDetail } from '@sortie/contracts';
import { numeral, totalOf } from '@sortie/domain';
import { Square } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { Outlet, useMatch, useParams } from 'react-router';
import { refreshAll } from '../api/query-client';
import { api, POLL, useApi } from '../api/client';
import { ConfirmButton } from '../ui/dialog';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { useScanFeed } from './scan-feed';
import { kindOf, ScanStatusLabel } from './scan-labels';
import { ScanSummary } from './scan-summary';
import { StartScanButton } from './start-scan';
import type { ScanContext } from './use-scan';

export function ScanPage() {
  const { id = '' } = useParams();
  return <OneScan key={id} id={id} />;
}

function OneScan({ id }: { id: string }) {
  const query = useApi(
    api.scans.get,
    { id },
    {
      refetchInterval: ({ state }) =>
        state.data && !hasEnded(state.data.scan.status) ? POLL.live : POLL.calm,
    },
  );
  const scan = query.data?.scan;
  const isLive = scan !== undefined && !hasEnded(scan.status);
  const isAtMessages = useMatch('/scans/:id/messages') !== null;
  const feed = useScanFeed(id, isLive || (isAtMessages && scan !== undefined));

  // The stream hears of a new status before the next poll would, and the end changes what every tab shows.
  const streamed = feed.messages.findLast((message) => message.event === 'status_change')?.data.status;
  useRefreshOnChange(isLive && streamed);

  const base = `/scans/${id}`;
  return (
    <Page
      title={scan ? kindOf(scan) : 'Scan'}
      parent={
        scan
          ? { to: `/targets/${scan.targetId}/scans`, label: scan.target.domain }
          : { to: '/scans', label: 'Scans' }
      }
      beside={
        <span className="scan-status" role="status">
          {scan && <ScanStatusLabel scan={scan} />}
        </span>
      }
      actions={scan && <Actions scan={scan} />}
      summary={scan && <ScanSummary scan={scan} percent={Math.max(scan.progress, feed.percent)} />}
      tabs={
        scan && [
          {
            to: base,
            end: true,
            label: 'Findings',
            count: isLive ? undefined : numeral(totalOf(scan.findingsCount)),
          },
          { to: `${base}/changes`, label: 'What changed' },
          ...(scan.engine === IMPORT_ENGINE ? [] : [{ to: `${base}/routes`, label: 'Routes' }]),
          { to: `${base}/messages`, label: 'Messages' },
        ]
      }
    >
      <Loaded query={query}>{({ scan }) => <Outlet context={{ scan, feed } satisfies ScanContext} />}</Loaded>
    </Page>
  );
}

function useRefreshOnChange(value: unknown): void {
  const before = useRef(value);
  useEffect(() => {
    if (before.current !== value) refreshAll();
    before.current = value;
  }, [value]);
}

function Actions({ scan }: { scan: ScanDetail }) {
  if (!hasEnded(scan.status)) {
    return (
      <ConfirmButton
        icon={Square}
        needs="scan"
        text="Cancel"
        question="Cancel this scan?"
        answer="Cancel the scan"
        act={() => api.scans.cancel({ id: scan.id })}
      >
        It keeps what it has found, but verifies no fixes.
      </ConfirmButton>
    );
  }
  if (scan.engine === IMPORT_ENGINE || scan.preview) return null;
  return (
    <>
      {totalOf(scan.findingsCount) > 0 && (
        <StartScanButton targetId={scan.targetId} retest={{ parentScanId: scan.id }} />
      )}
      <StartScanButton targetId={scan.targetId} />
    </>
  );
}
