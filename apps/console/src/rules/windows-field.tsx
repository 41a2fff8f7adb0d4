import { DAY_NAMES } from '@sortie/domain';
import { Plus, Trash2 } from 'lucide-react';
import { useId } from 'react';
import { Button } from '../ui/button';
import { FieldGroup } from '../ui/fields';
import type { TestingWindow } from './read-rules';

const WEEK = [1, 2, 3, 4, 5, 6, 0];

const newWindow = (): TestingWindow => ({
  days: WEEK.slice(0, 5),
  start: '22:00',
  end: '06:00',
  timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
});

interface Props {
  windows: TestingWindow[];
  onChange: (windows: TestingWindow[]) => void;
}

export function WindowsField({ windows, onChange }: Props) {
  const zonesId = useId();
  return (
    <FieldGroup
      name="rules.testingWindows"
      label="Testing windows"
      hint={
        windows.length > 0
          ? 'An end at or before the start is on the next day.'
          : 'With none, scans may run at any time.'
      }
    >
      <div className="stack tight">
        {windows.map((window, index) => {
          const change = (changes: Partial<TestingWindow>) =>
            onChange(windows.with(index, { ...window, ...changes }));
          const days = window.days ?? WEEK;
          return (
            <div key={index} className="row" role="group" aria-label={`Window ${index + 1}`}>
              <span className="segments">
                {WEEK.map((day) => (
                  <Button
                    key={day}
                    title={DAY_NAMES[day]}
                    aria-pressed={days.includes(day)}
                    onClick={() =>
                      change({ days: WEEK.filter((other) => days.includes(other) !== (other === day)) })
                    }
                  >
                    {DAY_NAMES[day]?.slice(0, 3)}
                  </Button>
                ))}
              </span>
              <input
                type="time"
                aria-label="From"
                value={window.start}
                onChange={({ target }) => change({ start: target.value })}
                required
              />
              <input
                type="time"
                aria-label="To"
                value={window.end}
                onChange={({ target }) => change({ end: target.value })}
                required
              />
              <input
                aria-label="Time zone"
                list={zonesId}
                size={14}
                placeholder="UTC"
                value={window.timeZone ?? ''}
                onChange={({ target }) => change({ timeZone: target.value || undefined })}
              />
              <Button
                look="quiet"
                icon={Trash2}
                label="Remove this window"
                onClick={() => onChange(windows.toSpliced(index, 1))}
              />
            </div>
          );
        })}
        <div>
          <Button icon={Plus} onClick={() => onChange([...windows, newWindow()])}>
            Add a window
          </Button>
        </div>
      </div>
      <datalist id={zonesId}>
        {Intl.supportedValuesOf('timeZone').map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </FieldGroup>
  );
}
