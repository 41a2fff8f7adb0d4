import './callout.css';
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from './tag';

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface Props {
  tone?: Tone;
  /** What to do about it. */
  action?: ReactNode;
  children: ReactNode;
}

export function Callout({ tone = 'neutral', action, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className="callout" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon />
      <div>{children}</div>
      {action}
    </div>
  );
}
