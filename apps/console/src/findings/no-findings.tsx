import type { TargetDetail } from '@sortie/contracts';
import { Inbox, Radar, SearchX, TriangleAlert } from 'lucide-react';
import { Link } from 'react-router';
import { useCompletedScans } from '../scans/use-scans';
import { notFullyTested, WhyNotFullyTested } from '../targets/last-scan';
import { useTargets } from '../targets/use-targets';
import { Button } from '../ui/button';
import { Empty, Loading } from '../ui/states';
import { type Filters, isFiltered, NO_FILTERS } from './filters';

interface Props {
  target: TargetDetail | undefined;
  filters: Filters;
  onChange: (filters: Filters) => void;
}

export function NoFindings({ target, filters, onChange }: Props) {
  const scans = useCompletedScans(target?.id);
  const all = useTargets();
  const targets = target ? [{ ...target, archived: false }] : all.data;
  if (scans.isPending || all.isLoading) return <Loading />;
  if (scans.data?.total === 0 && !isFiltered(filters)) {
    return (
      <Empty icon={Radar} title="No scan has completed yet">
        {target ? (
          <>
            {target.kind === 'web' ? 'Scan this target, or' : 'It has nothing to scan, so'}{' '}
            <Link to={`/targets/${target.id}/import`}>import another scanner’s file</Link>.
          </>
        ) : (
          <>
            Findings arrive with scans and imports. <Link to="/start">Get started</Link>.
          </>
        )}
      </Empty>
    );
  }
  if (isFiltered(filters)) {
    return (
      <Empty
        icon={SearchX}
        title="No finding matches"
        action={<Button onClick={() => onChange(NO_FILTERS)}>Reset the filters</Button>}
      />
    );
  }
  const showClosed = (
    <Button onClick={() => onChange({ ...filters, status: [] })}>Show closed findings</Button>
  );
  if (notFullyTested(targets).length > 0) {
    return (
      <Empty icon={TriangleAlert} title="Not fully tested" action={showClosed}>
        <WhyNotFullyTested targets={targets} />
      </Empty>
    );
  }
  return (
    <Empty icon={Inbox} title="Nothing to triage" action={showClosed}>
      No finding is open. New ones arrive with scans and imports.
    </Empty>
  );
}
