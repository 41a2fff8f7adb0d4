import type { AuditEntry } from '@sortie/contracts';
import { ScrollText } from 'lucide-react';
import { Link } from 'react-router';
import { api } from '../api/client';
import type { Closable } from '../ui/dialog';
import { Facts } from '../ui/facts';
import { dateTimeOf } from '../ui/format';
import { PagedTable, usePagedApi } from '../ui/paged-table';
import { Verbatim } from '../ui/scanned-text';
import { Pane, PaneSection, Split } from '../ui/split';
import { Empty } from '../ui/states';
import { Tag } from '../ui/tag';
import { useUrlState } from '../ui/use-url-state';

const PATH_OF_RESOURCE: Partial<Record<string, string>> = {
  target: '/targets/',
  scan: '/scans/',
  finding: '/findings?finding=',
  integration: '/settings/integrations/',
};

export function AuditLogTab() {
  const { query, change, linkTo } = useUrlState();
  const log = usePagedApi(api.account.auditLog, {});
  const opened = log.data?.entries.find(({ id }) => id === query.get('entry'));

  return (
    <Split pane={opened && <EntryPane entry={opened} onClose={() => change({ entry: undefined })} />}>
      <PagedTable
        label="Audit log"
        query={log}
        rows={log.data?.entries}
        empty={<Empty icon={ScrollText} title="Nothing has been changed" />}
        rowProps={(entry) => ({ 'aria-current': entry === opened })}
        columns={[
          {
            title: 'Action',
            cell: ({ id, action, outcome }) => (
              <>
                <Link className="row-link mono" to={linkTo({ entry: id })}>
                  {action}
                </Link>
                {outcome === 'unknown' && <Tag tone="warn">Outcome unknown</Tag>}
              </>
            ),
          },
          { title: 'By', from: 'medium', cell: ({ actor }) => actor.name },
          { title: 'From', width: 130, from: 'wide', isMuted: true, cell: ({ address }) => address },
          { title: 'When', width: 160, isMuted: true, cell: ({ createdAt }) => dateTimeOf(createdAt) },
        ]}
      />
    </Split>
  );
}

function EntryPane({ entry, onClose }: Closable & { entry: AuditEntry }) {
  const { actor, resourceType, resourceId } = entry;
  const path = PATH_OF_RESOURCE[resourceType];
  return (
    <Pane label="Audit entry" actions={<h2>{entry.action}</h2>} onClose={onClose}>
      <div className="stack">
        <Facts
          facts={{
            When: dateTimeOf(entry.createdAt),
            By: actor.type === 'admin' ? 'The operator' : `The key ${actor.name}`,
            From: entry.address,
            Outcome: entry.outcome === 'unknown' ? 'No reply came, so it may have happened' : 'It succeeded',
            Resource: resourceId && (
              <>
                {resourceType}{' '}
                <code>
                  {path ? <Link to={path + encodeURIComponent(resourceId)}>{resourceId}</Link> : resourceId}
                </code>
              </>
            ),
            Request: <code>{entry.requestId}</code>,
          }}
        />
        <PaneSection title="What was sent">
          <Verbatim text={JSON.stringify(entry.input, null, 2)} />
        </PaneSection>
      </div>
    </Pane>
  );
}
