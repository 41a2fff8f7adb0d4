import type { ComponentSummary, TargetDetail } from '@sortie/contracts';
import { numeral, present, someOf, toPlainLine } from '@sortie/domain';
import { List, Package } from 'lucide-react';
import { useRef } from 'react';
import { api } from '../api/client';
import { useTargetNames } from '../targets/use-targets';
import { Button } from '../ui/button';
import { PagedTable, usePagedApi } from '../ui/paged-table';
import { Counts } from '../ui/severity';
import { Split } from '../ui/split';
import { Empty } from '../ui/states';
import { RowLink, TwoLines } from '../ui/table';
import { Tag } from '../ui/tag';
import { useUrlState } from '../ui/use-url-state';
import { FilterBar } from './filter-bar';
import { useFilters } from './use-filters';
import { useShortcuts } from './use-shortcuts';

const MAX_VERSIONS_SHOWN = 3;
const MAX_TARGETS_SHOWN = 2;
const BY_FINDING = { view: undefined, page: undefined };

/** The findings that pass the filters, by package. A row leads to its findings. */
export function PackagesView({ target }: { target?: TargetDetail }) {
  const { change, linkTo } = useUrlState();
  const { filters, setFilters, request } = useFilters(target);
  const list = usePagedApi(api.findings.listComponents, request);
  const hasExploited =
    list.data?.components.some(({ knownExploitedCount }) => knownExploitedCount > 0) ?? false;
  const nameOf = useTargetNames();
  const searchRef = useRef<HTMLInputElement>(null);
  useShortcuts({ '/': () => searchRef.current?.focus() });

  const filterBar = (
    <FilterBar filters={filters} onChange={setFilters} hasTargets={!target} searchRef={searchRef}>
      <Button icon={List} onClick={() => change(BY_FINDING)}>
        By finding
      </Button>
    </FilterBar>
  );

  return (
    <Split above={filterBar} pane={null}>
      <PagedTable
        label="Packages"
        query={list}
        rows={list.data?.components}
        keyOf={({ name, ecosystem }) => JSON.stringify([name, ecosystem])}
        empty={
          <Empty icon={Package} title="No finding that matches is in a package">
            Packages come with the results of dependency and container scanners.
          </Empty>
        }
        columns={[
          {
            title: 'Package',
            cell: ({ name, ecosystem, affectedVersions }) => (
              <TwoLines
                below={toPlainLine(
                  present(ecosystem, someOf(affectedVersions, MAX_VERSIONS_SHOWN)).join(' · '),
                )}
              >
                <RowLink
                  to={linkTo({ ...BY_FINDING, component: name, ecosystem: ecosystem ?? undefined })}
                  title={toPlainLine(name)}
                >
                  {toPlainLine(name)}
                </RowLink>
              </TwoLines>
            ),
          },
          {
            title: 'Findings',
            width: 190,
            from: 'medium',
            cell: ({ findingsCount }) => <Counts counts={findingsCount} />,
          },
          hasExploited && {
            title: 'Risk',
            width: 124,
            from: 'medium',
            cell: ({ knownExploitedCount: count }) =>
              count > 0 && <Tag tone="bad">{numeral(count)} known exploited</Tag>,
          },
          { title: 'Upgrade to', width: '21%', cell: (row) => <Upgrade {...row} /> },
          !target && {
            title: 'Targets',
            width: '14%',
            from: 'wide',
            isMuted: true,
            cell: ({ targetIds }) => someOf(targetIds.map(nameOf), MAX_TARGETS_SHOWN),
          },
        ]}
      />
    </Split>
  );
}

function Upgrade({ upgrade, withoutFix }: ComponentSummary) {
  const effects = present(
    upgrade && `Closes ${numeral(upgrade.closes)}`,
    withoutFix > 0 && `No fix reported for ${numeral(withoutFix)}`,
  );
  return (
    <TwoLines below={effects.join(' · ')}>
      {upgrade ? toPlainLine(upgrade.version) : <span className="muted">None</span>}
    </TwoLines>
  );
}
