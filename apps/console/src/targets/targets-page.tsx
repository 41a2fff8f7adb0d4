import type { Target } from '@sortie/contracts';
import { Crosshair, SearchX } from 'lucide-react';
import { Link } from 'react-router';
import { Check } from '../ui/fields';
import { Body, Page } from '../ui/page';
import { PAGE_SIZE, Pager } from '../ui/pager';
import { SearchBox } from '../ui/search-box';
import { Empty, Loaded } from '../ui/states';
import { useUrlState } from '../ui/use-url-state';
import { AddTargetButton } from './add-target';
import { TargetsTable } from './targets-table';
import { useTargets } from './use-targets';

export function TargetsPage() {
  const { query, change, page } = useUrlState();
  const targets = useTargets();
  const search = query.get('q') ?? '';
  const hasArchived = query.has('archived');
  const matching = targets.data?.filter(
    (target) => (hasArchived || !target.archived) && matches(target, search),
  );

  return (
    <Page title="Targets" actions={<AddTargetButton />}>
      <search className="toolbar">
        <SearchBox
          label="Search targets"
          value={search}
          onSearch={(q) => change({ q, page: undefined }, { replace: true })}
        />
        <Check checked={hasArchived} onChange={() => change({ archived: !hasArchived }, { replace: true })}>
          Include archived
        </Check>
      </search>
      <Body look="flush" key={page}>
        <Loaded query={targets}>
          {(all) => {
            if (matching?.length)
              return <TargetsTable targets={matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />;
            if (all.length > 0) return <Empty icon={SearchX} title="No target matches" />;
            return (
              <Empty icon={Crosshair} title="No targets yet">
                A target is an application that you may test. Add one, or <Link to="/start">get started</Link>{' '}
                step by step.
              </Empty>
            );
          }}
        </Loaded>
      </Body>
      <Pager query={{ data: matching && { total: matching.length }, isPlaceholderData: false }} />
    </Page>
  );
}

function matches({ domain, scanUrl, network, owner, tags }: Target, search: string): boolean {
  const text = [domain, scanUrl, network, owner, ...tags].join(' ').toLowerCase();
  return search
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}
