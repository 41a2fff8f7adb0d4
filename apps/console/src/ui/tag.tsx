import './tag.css';
import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

interface Props {
  tone?: Tone;
  children: ReactNode;
}

export const Tag = ({ tone = 'neutral', ...rest }: Props) => (
  <span className="tag" data-tone={tone} {...rest} />
);

/** A state, as a dot and its name. */
export const Status = ({ tone = 'neutral', isLive, ...rest }: Props & { isLive?: boolean }) => (
  <span className="status" data-tone={tone} data-live={isLive} {...rest} />
);
