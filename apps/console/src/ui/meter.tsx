import './meter.css';
import { percent } from './format';
import type { Tone } from './tag';

export const Meter = ({ value, tone = 'accent' }: { value: number; tone?: Tone }) => (
  <span className="meter" data-tone={tone}>
    <span>{percent(value)}</span>
    <span aria-hidden>
      <i style={{ width: `${value}%` }} />
    </span>
  </span>
);
