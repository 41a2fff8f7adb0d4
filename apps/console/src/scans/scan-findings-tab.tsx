import { exportFormat, hasEnded, INCOMPLETE_LABELS, missedTheApp, type ScanDetail } from '@sortie/contracts';
import { SEVERITIES } from '@sortie/domain';
import { ArrowUpDown, Inbox, Radar, TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router';
import { api, POLL } from '../api/client';
import { findingColumns, statusColumn } from '../findings/finding-columns';
import { locationOf } from '../findings/location';
import { riskColumn } from '../findings/risk';
import { Button } from '../ui/button';
import { DownloadMenu } from '../ui/download-menu';
import { Select } from '../ui/fields';
import { PagedTable, usePagedApi } from '../ui/paged-table';
import { SEVERITY_OPTIONS } from '../ui/severity';
import { Split } from '../ui/split';
import { Empty } from '../ui/states';
import { useUrlState } from '../ui/use-url-state';
import { MessagesTab } from './messages-tab';
import { ScanFindingPane } from './scan-finding-pane';
import { useReordering } from './use-reordering';
import { useScan } from './use-scan';

export function ScanFindingsTab() {
  const { scan } = useScan();
  const { query, change, linkTo } = useUrlState();
  const severity = SEVERITIES.find((name) => name === query.get('severity'));
  const isLive = !hasEnded(scan.status);
  const list = usePagedApi(
    api.findings.listForScan,
    { scanId: scan.id, severity },
    { refetchInterval: isLive ? POLL.live : POLL.calm },
  );
  const findings = list.data?.findings ?? [];
  const opened = findings.find(({ id }) => id === query.get('finding'));
  const [isReordering, setIsReordering] = useState(false);
  const reordering = useReordering(scan.id, findings, list.refetch);

  const pane = opened && (
    <ScanFindingPane
      key={opened.id}
      scan={scan}
      finding={opened}
      onClose={() => change({ finding: undefined })}
    />
  );
  return (
    <Split pane={pane ?? (isLive && <LiveMessages />)}>
      <div className="toolbar">
        <Select
          aria-label="Severity"
          options={[{ value: '', label: 'Any severity' }, ...SEVERITY_OPTIONS]}
          value={severity ?? ''}
          onChange={({ target }) => change({ severity: target.value, page: undefined })}
        />
        {isReordering && (
          <span className="muted">
            Drag a finding within its severity. The report follows the latest scan’s order.
          </span>
        )}
        <div className="row push">
          <Button
            icon={ArrowUpDown}
            needs="triage"
            disabled={findings.length < 2}
            aria-pressed={isReordering}
            onClick={() => setIsReordering(!isReordering)}
          >
            Reorder
          </Button>
          <DownloadMenu
            formats={exportFormat.options}
            fileName={`scan-${scan.target.domain}-${scan.id}`}
            download={(format) => api.exports.ofScan({ scanId: scan.id, severity, format })}
          />
        </div>
      </div>
      <PagedTable
        label="Findings"
        query={list}
        rows={findings}
        empty={<NothingFound scan={scan} isFiltered={severity !== undefined} />}
        rowProps={(finding) => ({
          'aria-current': finding === opened,
          ...(isReordering && reordering.rowProps(finding)),
        })}
        columns={[
          ...findingColumns((finding: (typeof findings)[number]) => ({
            to: linkTo({ finding: finding.id }),
            below: locationOf(finding.affectedUrl, finding),
          })),
          riskColumn(findings),
          { title: 'Weakness', width: 84, from: 'roomy', isMuted: true, cell: ({ cweId }) => cweId ?? '–' },
          statusColumn('Status'),
          isReordering && reordering.column,
        ]}
      />
    </Split>
  );
}

const LiveMessages = () => (
  <section className="live-messages" aria-label="Live messages">
    <h2 className="toolbar">Messages</h2>
    <MessagesTab />
  </section>
);

function NothingFound({ scan, isFiltered }: { scan: ScanDetail; isFiltered: boolean }) {
  if (isFiltered) return <Empty icon={Inbox} title="Nothing of that severity" />;
  if (!hasEnded(scan.status)) {
    return (
      <Empty icon={Radar} title="No findings so far">
        They appear here as the scan reports them.
      </Empty>
    );
  }
  if (scan.status !== 'completed') {
    return (
      <Empty icon={Inbox} title="No findings">
        The scan did not complete, so this says nothing about the target.
      </Empty>
    );
  }
  if (scan.incomplete) {
    return (
      <Empty icon={TriangleAlert} title={INCOMPLETE_LABELS[scan.incomplete.reason]}>
        {missedTheApp(scan.incomplete.reason)
          ? 'That it has no findings says nothing about the target.'
          : 'It found nothing in the part that it had time to test.'}
      </Empty>
    );
  }
  return (
    <Empty icon={Inbox} title="No findings">
      <Link to={`/scans/${scan.id}/changes`}>What changed</Link> says which fixes this{' '}
      {scan.isRetest ? 'retest' : 'scan'} verified.
    </Empty>
  );
}
