import { type Frequency, MAX_DAY_OF_MONTH, type Schedule } from '@sortie/contracts';
import { DAY_NAMES, timeOfDay } from '@sortie/domain';
import { useState } from 'react';
import { api } from '../api/client';
import { DEFAULT_CHOICE, type EngineChoice, EngineFields } from '../scans/engine-fields';
import { type Closable, FormDialog } from '../ui/dialog';
import { FieldRow, type Option, SelectField, TextField } from '../ui/fields';
import type { FormValues } from '../ui/form-values';
import { dateTimeOf } from '../ui/format';
import { changesOf } from '../ui/use-edit';

const FREQUENCIES: Option<Frequency>[] = [
  { value: 'daily', label: 'Every day' },
  { value: 'weekly', label: 'Every week' },
  { value: 'biweekly', label: 'Every two weeks' },
  { value: 'monthly', label: 'Every month' },
];

export function ScheduleDialog({
  targetId,
  onClose,
  ...props
}: Closable & { targetId: string; schedule?: Schedule }) {
  const [schedule] = useState(props.schedule);
  const [frequency, setFrequency] = useState(schedule?.frequency ?? 'weekly');
  const [choice, setChoice] = useState<EngineChoice>(schedule ?? DEFAULT_CHOICE);

  async function save(values: FormValues): Promise<string> {
    const [hour = 0, minute = 0] = values.text('hour').split(':').map(Number);
    const settings = {
      frequency,
      hour,
      minute,
      dayOfWeek: values.number('dayOfWeek'),
      dayOfMonth: values.number('dayOfMonth'),
      modelPreset: choice.modelPreset,
      engine: choice.engine,
    };
    const saved = await (schedule
      ? api.schedules.update({ id: schedule.id, ...changesOf(schedule, settings) })
      : api.schedules.create({ targetId, ...settings }));
    return saved.schedule.enabled
      ? `Its next scan is on ${dateTimeOf(saved.schedule.nextRunAt)}.`
      : 'The schedule is saved.';
  }

  return (
    <FormDialog
      title={schedule ? 'Edit the schedule' : 'Add a schedule'}
      submitLabel="Save"
      onSubmit={save}
      onClose={onClose}
    >
      <FieldRow>
        <SelectField
          name="frequency"
          label="How often"
          options={FREQUENCIES}
          value={frequency}
          onChange={({ target }) => setFrequency(target.value as Frequency)}
        />
        {(frequency === 'weekly' || frequency === 'biweekly') && (
          <SelectField
            name="dayOfWeek"
            label="Day"
            options={DAY_NAMES.map((label, day) => ({ value: String(day), label }))}
            defaultValue={schedule?.dayOfWeek ?? 1}
          />
        )}
        {frequency === 'monthly' && (
          <TextField
            name="dayOfMonth"
            label="Day of the month"
            type="number"
            min={1}
            max={MAX_DAY_OF_MONTH}
            defaultValue={schedule?.dayOfMonth ?? 1}
            required
          />
        )}
        <TextField
          name="hour"
          label="Time in UTC"
          type="time"
          defaultValue={schedule ? timeOfDay(schedule) : '02:00'}
          required
        />
      </FieldRow>
      <EngineFields choice={choice} onChange={setChoice} />
    </FormDialog>
  );
}
