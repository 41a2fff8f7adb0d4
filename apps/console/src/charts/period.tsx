import { Select } from '../ui/fields';
import { useUrlState } from '../ui/use-url-state';

const PERIODS = [7, 30, 90, 365];
const DEFAULT_DAYS = 30;

export function usePeriod(): number {
  const { query } = useUrlState();
  return PERIODS.find((days) => String(days) === query.get('days')) ?? DEFAULT_DAYS;
}

export function PeriodSelect() {
  const { change } = useUrlState();
  return (
    <Select
      aria-label="Period"
      options={PERIODS.map((days) => ({ value: String(days), label: `Last ${days} days` }))}
      value={usePeriod()}
      onChange={({ target }) => change({ days: target.value }, { replace: true })}
    />
  );
}
