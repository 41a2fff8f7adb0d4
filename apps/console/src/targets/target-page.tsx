import { numeral } from '@sortie/domain';
import { Outlet, useParams } from 'react-router';
import { api, useApi } from '../api/client';
import { useDraft } from '../rules/drafts';
import { StartScanButton } from '../scans/start-scan';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { Tag } from '../ui/tag';
import { TargetMenu } from './target-menu';
import { KIND_LABELS, nameOf } from './use-targets';

export function TargetPage() {
  const { id = '' } = useParams();
  const query = useApi(api.targets.get, { id });
  const target = query.data?.target;
  const draft = useDraft(id);
  const base = `/targets/${id}`;
  const scanTabs = [
    { to: `${base}/schedules`, label: 'Schedules' },
    { to: `${base}/rules`, label: 'Rules', count: draft && 'unsaved' },
  ];

  return (
    <Page
      title={target ? nameOf(target) : 'Target'}
      parent={{ to: '/targets', label: 'Targets' }}
      beside={
        <>
          {target && target.kind !== 'web' && <Tag>{KIND_LABELS[target.kind]}</Tag>}
          {target?.archived && <Tag tone="warn">Archived</Tag>}
          {target?.tags.map((tag) => (
            <Tag key={tag}>{tag}</Tag>
          ))}
        </>
      }
      actions={
        target && (
          <>
            <TargetMenu target={target} />
            {target.kind === 'web' && <StartScanButton targetId={id} look="primary" />}
          </>
        )
      }
      tabs={
        target && [
          { to: base, end: true, label: 'Findings', count: numeral(target.openFindingsCount) },
          { to: `${base}/scans`, label: 'Scans', count: numeral(target.scanCount) },
          { to: `${base}/report`, label: 'Report' },
          { to: `${base}/compliance`, label: 'Compliance' },
          ...(target.kind === 'web' ? scanTabs : []),
          { to: `${base}/import`, label: 'Import' },
        ]
      }
    >
      <Loaded query={query}>{({ target }) => <Outlet key={id} context={target} />}</Loaded>
    </Page>
  );
}
