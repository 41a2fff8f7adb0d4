import './meter.css';
import { percent } from './format';
import type { Tone } from './tag';

interface Props {
  value: number;
  tone?: Tone;
}

export const Meter = ({ value, tone = 'accent' }: Props) => (
  <span className="meter" data-tone={tone}>
    <span>{percent(value)}</span>
    <span aria-hidden>
      <i style={{ width: `${value}%` }} />
    </span>
  </span>
);
