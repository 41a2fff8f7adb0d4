import { exportFormat, type TargetDetail, type TargetFinding, type UserStatus } from '@sortie/contracts';
import { Keyboard, Package } from 'lucide-react';
import { useRef, useState } from 'react';
import { api } from '../api/client';
import { useCan } from '../session/session';
import { Button } from '../ui/button';
import { DownloadMenu } from '../ui/download-menu';
import { Body } from '../ui/page';
import { usePagedApi } from '../ui/paged-table';
import { Pager } from '../ui/pager';
import { Split } from '../ui/split';
import { Loaded } from '../ui/states';
import { useUrlState } from '../ui/use-url-state';
import { FilterBar } from './filter-bar';
import { FindingPane, useFinding } from './finding-pane';
import { FindingsTable } from './findings-table';
import { NoFindings } from './no-findings';
import { SortByRisk, useSort } from './risk';
import { SelectionBar } from './selection-bar';
import { ShortcutsDialog } from './shortcuts-dialog';
import { STATUSES, USER_STATUSES } from './statuses';
import { useCursor } from './use-cursor';
import { useFilters } from './use-filters';
import { useSelection } from './use-selection';
import { useShortcuts } from './use-shortcuts';
import { useTriage } from './use-triage';

/** The findings of one target, or of all. */
export function TriageView({ target }: { target?: TargetDetail }) {
  const { change } = useUrlState();
  const { filters, setFilters, request } = useFilters(target);
  const list = usePagedApi(api.findings.list, { ...request, sort: useSort() });

  // The last list stays in view while the next loads, but what is typed meanwhile is not meant for it.
  const isOutdated = list.isPlaceholderData;

  const cursor = useCursor(isOutdated ? undefined : list.data);
  const opened = useFinding(cursor.openId, target?.id ?? cursor.current?.lifecycle.targetId);
  const selection = useSelection(JSON.stringify(request));
  const triage = useTriage();
  const canTriage = useCan('triage');
  const searchRef = useRef<HTMLInputElement>(null);
  const [isHelpOpen, setIsHelpOpen] = useState(false);

  function setStatusOfOne(finding: TargetFinding, status: UserStatus): void {
    const leavesList = cursor.current && request.userStatus?.includes(status) === false;
    triage.setOne(finding, status, leavesList ? () => cursor.stepAside() : undefined);
  }

  function setStatus(status: UserStatus): void {
    const finding = cursor.current ?? opened.data?.finding;
    if (isOutdated) return;
    if (selection.ids.size > 0) triage.setMany({ ids: [...selection.ids], status, onDone: selection.clear });
    else if (finding) setStatusOfOne(finding, status);
  }

  const statusKeys = USER_STATUSES.map(
    (status) => [STATUSES[status].shortcut, () => setStatus(status)] as const,
  );
  useShortcuts({
    ...(canTriage && Object.fromEntries(statusKeys)),
    j: () => cursor.move(1),
    k: () => cursor.move(-1),
    x: () => cursor.current && selection.set([cursor.current.id], !selection.ids.has(cursor.current.id)),
    Enter: () => cursor.current && change({ finding: cursor.current.id }),
    Escape: () => (cursor.openId ? cursor.close() : selection.clear()),
    '/': () => searchRef.current?.focus(),
    '?': () => setIsHelpOpen(true),
  });

  const { targetId } = request;
  const filterBar = (
    <FilterBar filters={filters} onChange={setFilters} hasTargets={!target} searchRef={searchRef}>
      <SortByRisk />
      <Button
        icon={Package}
        onClick={() => change({ view: 'packages', page: undefined, finding: undefined })}
      >
        By package
      </Button>
      {targetId && (
        <DownloadMenu
          isCompact
          formats={exportFormat.options}
          fileName={`findings-${target?.domain ?? targetId}`}
          download={(format) => api.exports.ofTarget({ ...request, targetId, format })}
        />
      )}
      <Button
        look="quiet"
        icon={Keyboard}
        label="Keyboard shortcuts"
        data-for-keyboard
        onClick={() => setIsHelpOpen(true)}
      />
    </FilterBar>
  );

  return (
    <Split
      above={filterBar}
      pane={
        cursor.openId && (
          <FindingPane
            key={cursor.openId}
            query={opened}
            onSetStatus={setStatusOfOne}
            onClose={() => cursor.close()}
          />
        )
      }
    >
      <Body look="flush" key={list.data?.page} isOutdated={isOutdated}>
        <Loaded query={list}>
          {({ findings, total }) =>
            total === 0 ? (
              <NoFindings target={target} filters={filters} onChange={setFilters} />
            ) : (
              <FindingsTable
                findings={findings}
                hasTargets={!target}
                selection={selection}
                currentId={cursor.current?.id}
                onFocusRow={cursor.follow}
              />
            )
          }
        </Loaded>
      </Body>
      {selection.ids.size > 0 && (
        <SelectionBar
          selection={selection}
          request={request}
          total={list.data?.total ?? 0}
          onSetStatus={setStatus}
        />
      )}
      <Pager query={list} />
      {triage.dialog}
      {isHelpOpen && <ShortcutsDialog onClose={() => setIsHelpOpen(false)} />}
    </Split>
  );
}
