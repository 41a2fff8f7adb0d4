import type { ReportSummary } from '@sortie/contracts';
import { asDay, listCounts } from '@sortie/domain';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Download, FileText } from 'lucide-react';
import { lazy, Suspense } from 'react';
import { Link } from 'react-router';
import { saveFile } from '../api/save-file';
import { api, useApi } from '../api/client';
import { useTarget } from '../targets/use-targets';
import { ActionButton } from '../ui/button';
import { Callout } from '../ui/callout';
import { Select } from '../ui/fields';
import { dateTimeOf } from '../ui/format';
import { Body } from '../ui/page';
import { Empty, Loaded, Loading } from '../ui/states';
import { useUrlState } from '../ui/use-url-state';

// The parser is a fifth of the console's weight, and only this page needs it.
const Markdown = lazy(() => import('./markdown'));

/** A report can run to megabytes, so it is fetched again only after a change or on coming back to the tab. */
const NOT_POLLED = { refetchInterval: false } as const;
const OLDER = 'older';

export function ReportTab() {
  const { query } = useUrlState();
  return (
    <Loaded query={useApi(api.reports.list, { targetId: useTarget().id })}>
      {({ reports }) => {
        const report =
          reports.find(({ id }) => id === query.get('report')) ??
          reports.find(({ nodeKey }) => nodeKey === null);
        return report ? (
          <Report report={report} reports={reports} />
        ) : (
          <Empty icon={FileText} title="No report yet">
            The first scan or import to complete writes it. From then on it follows your triage.
          </Empty>
        );
      }}
    </Loaded>
  );
}

function Report({ report, reports }: { report: ReportSummary; reports: ReportSummary[] }) {
  const { query, change } = useUrlState();
  const { domain } = useTarget();
  const ids = { targetId: report.targetId, reportId: report.id };
  const snapshotId = query.get('snapshot');
  const { snapshots, hasOlder, loadOlder } = useSnapshots(ids);

  async function downloadPdf(): Promise<void> {
    const pdf = await (snapshotId
      ? api.reports.downloadSnapshotPdf({ ...ids, snapshotId })
      : api.reports.downloadPdf(ids));
    const date = snapshots.find(({ id }) => id === snapshotId)?.generatedAt ?? new Date().toISOString();
    saveFile(pdf, `report-${report.nodeKey ?? domain}-${asDay(date)}`, 'pdf');
  }

  return (
    <>
      <div className="toolbar">
        {reports.length > 1 && (
          <Select
            aria-label="Part of the target"
            options={reports
              .toSorted((a, b) => (a.nodeKey ?? '').localeCompare(b.nodeKey ?? ''))
              .map(({ id, nodeKey }) => ({ value: id, label: nodeKey ?? 'The whole target' }))}
            value={report.id}
            onChange={({ target }) => change({ report: target.value, snapshot: undefined })}
          />
        )}
        <Select
          aria-label="Snapshot"
          options={[
            { value: '', label: 'Current text' },
            ...snapshots.map(({ id, generatedAt, findingsSummary }) => ({
              value: id,
              label: `${dateTimeOf(generatedAt)} · ${listCounts(findingsSummary) || 'nothing open'}`,
            })),
            ...(hasOlder ? [{ value: OLDER, label: 'List older snapshots…' }] : []),
          ]}
          value={snapshotId ?? ''}
          onChange={({ target }) =>
            target.value === OLDER ? loadOlder() : change({ snapshot: target.value })
          }
        />
        <div className="push">
          <ActionButton icon={Download} act={downloadPdf}>
            Download the PDF
          </ActionButton>
        </div>
      </div>
      <Body look="readable" key={`${report.id}/${snapshotId ?? ''}`}>
        <Suspense fallback={<Loading />}>
          {snapshotId ? <SnapshotText {...ids} snapshotId={snapshotId} /> : <CurrentText {...ids} />}
        </Suspense>
      </Body>
    </>
  );
}

const CurrentText = (ids: { targetId: string; reportId: string }) => (
  <Loaded query={useApi(api.reports.get, { ...ids, snapshots: 0 }, NOT_POLLED)}>
    {({ report }) => <Markdown text={report.markdownContent} />}
  </Loaded>
);

const SnapshotText = (ids: { targetId: string; reportId: string; snapshotId: string }) => (
  <Loaded query={useApi(api.reports.getSnapshot, ids, { ...NOT_POLLED, staleTime: 'static' })}>
    {({ snapshot }) => (
      <>
        <Callout>
          This is the report as it stood after{' '}
          <Link className="link" to={`/scans/${snapshot.scanId}`}>
            a scan
          </Link>{' '}
          on {dateTimeOf(snapshot.generatedAt)}. It never changes.
        </Callout>
        <Markdown text={snapshot.markdownContent} />
      </>
    )}
  </Loaded>
);

/** Newest first, a hundred at a time. */
function useSnapshots(ids: { targetId: string; reportId: string }) {
  const { data, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['snapshots', ids],
    queryFn: ({ pageParam: page, signal }) =>
      api.reports.listSnapshots({ ...ids, page, limit: 100 }, { signal }),
    initialPageParam: 1,
    getNextPageParam: ({ page, totalPages }) => (page < totalPages ? page + 1 : null),
  });
  return {
    snapshots: data?.pages.flatMap(({ snapshots }) => snapshots) ?? [],
    hasOlder: hasNextPage,
    loadOlder: () => void fetchNextPage(),
  };
}
