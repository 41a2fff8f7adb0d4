import type { Target } from '@sortie/contracts';
import { noFindings, numeral } from '@sortie/domain';
import { api, useApi } from '../api/client';
import { Counts } from '../ui/severity';
import { PartFailure } from '../ui/states';
import { RowLink, Table, TwoLines } from '../ui/table';
import { Tag } from '../ui/tag';
import { inPlaceOfFindings } from './last-scan';
import { KIND_LABELS, nameOf } from './use-targets';

export function TargetsTable({ targets }: { targets: Target[] }) {
  const query = useApi(api.findings.summary, { days: 1 });
  const summary = query.data;
  const totalsOf = ({ id }: Target) => summary?.targets.find(({ targetId }) => targetId === id);

  return (
    <>
      <PartFailure query={query} what="The counts of findings" />
      <Table
        label="Targets"
        rows={targets}
        columns={[
          {
            title: 'Target',
            cell: (target) => (
              <TwoLines below={target.kind === 'web' ? target.scanUrl : KIND_LABELS[target.kind]}>
                <RowLink to={`/targets/${target.id}`}>{nameOf(target)}</RowLink>
                {target.archived && <Tag tone="warn">Archived</Tag>}
                {target.tags.map((tag) => (
                  <Tag key={tag}>{tag}</Tag>
                ))}
              </TwoLines>
            ),
          },
          {
            title: 'Open findings',
            cell: (target) =>
              summary && (
                <Counts counts={totalsOf(target)?.open ?? noFindings()} none={inPlaceOfFindings(target)} />
              ),
          },
          {
            title: 'Overdue',
            width: 64,
            from: 'medium',
            cell: (target) => {
              const overdue = totalsOf(target)?.overdue ?? 0;
              return (
                <span className="toned" data-tone={overdue > 0 ? 'bad' : 'neutral'}>
                  {overdue > 0 ? numeral(overdue) : '–'}
                </span>
              );
            },
          },
          {
            title: 'Network',
            width: 110,
            from: 'wide',
            cell: ({ kind, network }) => (kind === 'web' ? network : <span className="muted">–</span>),
          },
          {
            title: 'Owner',
            width: 150,
            from: 'wide',
            cell: ({ owner }) => owner ?? <span className="muted">–</span>,
          },
        ]}
      />
    </>
  );
}
