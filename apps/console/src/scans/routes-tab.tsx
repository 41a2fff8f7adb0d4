import { hasEnded, type RouteOutcome, routeOutcome, type ScanRoute } from '@sortie/contracts';
import { numeral, toPlainLine } from '@sortie/domain';
import { Route } from 'lucide-react';
import { api, POLL } from '../api/client';
import { Select } from '../ui/fields';
import { PagedTable, usePagedApi } from '../ui/paged-table';
import { Prose } from '../ui/scanned-text';
import { SearchBox } from '../ui/search-box';
import { Empty } from '../ui/states';
import type { Column } from '../ui/table';
import { Status, type Tone } from '../ui/tag';
import { useUrlState } from '../ui/use-url-state';
import { useScan } from './use-scan';

const OUTCOMES: Record<RouteOutcome, { label: string; tone: Tone }> = {
  reached: { label: 'Reached', tone: 'neutral' },
  skipped: { label: 'Skipped', tone: 'warn' },
  written: { label: 'Written to', tone: 'accent' },
};

/** The built-in engine's. Another engine's are shown as it names them. */
const SOURCES = new Map([
  ['start', 'Start page'],
  ['seed', 'Seed'],
  ['link', 'Link'],
  ['redirect', 'Redirect'],
  ['form', 'Form'],
  ['script', 'Script'],
  ['sitemap', 'Sitemap'],
  ['openapi', 'OpenAPI'],
  ['list', 'List in a reply'],
  ['browser', 'Browser'],
  ['guess', 'Usual path'],
]);

const columnsFor = (origin: string | undefined): Column<ScanRoute>[] => [
  {
    title: 'Route',
    cell: ({ method, url, detail }) => (
      <div className="route">
        <span className="mono">
          {toPlainLine(
            `${method} ${origin && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url}`,
          )}
        </span>
        {detail && <Prose text={detail} />}
      </div>
    ),
  },
  {
    title: 'Outcome',
    width: 150,
    cell: ({ outcome, status }) => (
      <Status tone={OUTCOMES[outcome].tone}>
        {OUTCOMES[outcome].label}
        {status !== null && ` · ${status}`}
      </Status>
    ),
  },
  {
    title: 'Found by',
    width: 120,
    from: 'medium',
    isMuted: true,
    cell: ({ source }) => source && (SOURCES.get(source) ?? toPlainLine(source)),
  },
  {
    title: 'As',
    width: 140,
    from: 'medium',
    isMuted: true,
    cell: ({ login }) => toPlainLine(login ?? 'Anonymous'),
  },
];

export function RoutesTab() {
  const { scan } = useScan();
  const { query, change } = useUrlState();
  const outcome = routeOutcome.safeParse(query.get('outcome')).data;
  const q = query.get('q') ?? '';
  const list = usePagedApi(
    api.scans.listRoutes,
    { id: scan.id, outcome, q: q.trim() || undefined },
    { refetchInterval: !hasEnded(scan.status) && POLL.live },
  );
  const counts = list.data?.counts;
  const options = routeOutcome.options.map((value) => ({
    value,
    label: OUTCOMES[value].label + (counts ? ` (${numeral(counts[value])})` : ''),
  }));

  return (
    <>
      <div className="toolbar">
        <SearchBox
          label="Search routes"
          value={q}
          onSearch={(text) => change({ q: text, page: undefined })}
        />
        <Select
          aria-label="Outcome"
          options={[{ value: '', label: 'Any outcome' }, ...options]}
          value={outcome ?? ''}
          onChange={({ target }) => change({ outcome: target.value, page: undefined })}
        />
      </div>
      <PagedTable
        label="Routes"
        query={list}
        rows={list.data?.routes}
        columns={columnsFor(URL.parse(scan.scanUrl)?.origin)}
        empty={
          (outcome ?? q) ? (
            <Empty icon={Route} title="No route matches">
              Try other words, or another outcome.
            </Empty>
          ) : (
            <Empty icon={Route} title="No routes are listed">
              {hasEnded(scan.status)
                ? 'The engine listed none, or they were deleted with old scans’ messages.'
                : 'They appear as the scan goes on.'}
            </Empty>
          )
        }
      />
    </>
  );
}
