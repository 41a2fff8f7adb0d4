import { DEFAULT_ENGINE, type ModelPreset } from '@sortie/contracts';
import { api, useApi } from '../api/client';
import { FieldRow, SelectField } from '../ui/fields';

const PRESET_OPTIONS: { value: ModelPreset; label: string }[] = [
  { value: 'free', label: 'Free: a first look' },
  { value: 'low', label: 'Low' },
  { value: 'medium', label: 'Medium' },
  { value: 'high', label: 'High' },
  { value: 'ultra', label: 'Ultra: the most thorough' },
];

export interface EngineChoice {
  modelPreset: ModelPreset;
  engine: string;
}

export const DEFAULT_CHOICE: EngineChoice = { modelPreset: 'medium', engine: DEFAULT_ENGINE };

export function EngineFields({
  choice,
  onChange,
}: {
  choice: EngineChoice;
  onChange: (choice: EngineChoice) => void;
}) {
  const pinned = useApi(api.scans.listEngines, {}).data?.engines.map(({ name }) => name) ?? [];
  const engines = [...new Set([...pinned, choice.engine])];
  return (
    <FieldRow>
      <SelectField
        name="modelPreset"
        label="Depth"
        options={PRESET_OPTIONS}
        value={choice.modelPreset}
        onChange={({ target }) => onChange({ ...choice, modelPreset: target.value as ModelPreset })}
      />
      <SelectField
        name="engine"
        label="Engine"
        options={engines.map((value) => ({ value, label: value }))}
        value={choice.engine}
        onChange={({ target }) => onChange({ ...choice, engine: target.value })}
      />
    </FieldRow>
  );
}
