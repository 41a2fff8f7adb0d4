import type { TargetDetail } from '@sortie/contracts';
import { Inbox, Radar, SearchX } from 'lucide-react';
import { Link } from 'react-router';
import { Button } from '../ui/button.js';
import { Empty } from '../ui/states.js';
import { type Filters, isFiltered, NO_FILTERS } from './filters.js';

interface Props {
  target: TargetDetail | undefined;
  filters: Filters;
  onChange: (filters: Filters) => void;
}

export function NoFindings({ target, filters, onChange }: Props) {
  if (target?.scanCount === 0) {
    return (
      <Empty icon={Radar} title="This target has not been scanned">
        Start a scan, or <Link to={`/targets/${target.id}/import`}>import another scanner’s file</Link>.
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
