import './facts.css';
import type { ReactNode } from 'react';

interface Props {
  /** By their labels. One without a value is left out. */
  facts: Record<string, ReactNode>;
  /** Side by side, each beneath its label. */
  isStrip?: boolean;
}

export const Facts = ({ facts, isStrip }: Props) => (
  <dl className={isStrip ? 'fact-strip' : 'facts'}>
    {Object.entries(facts)
      .filter(([, value]) => value === 0 || Boolean(value))
      .map(([label, value]) => (
        <div key={label}>
          <dt className="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
  </dl>
);
