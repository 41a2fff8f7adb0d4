import type { TargetDetail } from '@sortie/contracts';
import { Inbox, Radar, SearchX } from 'lucide-react';
import { Link } from 'react-router';
import { useCompletedScans } from '../scans/use-completed-scans.js';
import { Button } from '../ui/button.js';
import { Empty, Loading } from '../ui/states.js';
import { type Filters, isFiltered, NO_FILTERS } from './filters.js';

interface Props {
  target: TargetDetail | undefined;
  filters: Filters;
  onChange: (filters: Filters) => void;
}

export function NoFindings({ target, filters, onChange }: Props) {
  const scans = useCompletedScans(target?.id);
  if (scans.isPending) return <Loading />;
  if (scans.data?.total === 0 && !isFiltered(filters)) {
    return (
      <Empty icon={Radar} title="No scan has completed yet">
        {target ? (
          <>
            Scan this target, or{' '}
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
  return (
    <Empty
      icon={Inbox}
      title="Nothing to triage"
      action={<Button onClick={() => onChange({ ...filters, status: [] })}>Show closed findings</Button>}
    >
      No finding is open. New ones arrive with scans and imports.
    </Empty>
  );
}
