import { Select } from '../ui/fields';
import { toOptions, useTargets } from './use-targets';

interface Props {
  value: string | undefined;
  onChange: (targetId: string | undefined) => void;
}

export const TargetSelect = ({ value, onChange }: Props) => (
  <Select
    aria-label="Target"
    options={[{ value: '', label: 'All targets' }, ...toOptions(useTargets().data)]}
    value={value ?? ''}
    onChange={({ target }) => onChange(target.value || undefined)}
  />
);
