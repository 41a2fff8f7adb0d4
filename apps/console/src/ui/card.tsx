import './card.css';
import { type ReactNode, useId } from 'react';
import { Link } from 'react-router';
import type { Tone } from './tag';

interface Props {
  title: string;
  actions?: ReactNode;
  /** For a table, which brings its own padding. */
  isFlush?: boolean;
  children: ReactNode;
}

export function Card({ title, actions, isFlush, children }: Props) {
  const id = useId();
  return (
    <section className="card" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {actions && <div className="row push">{actions}</div>}
      </header>
      <div className={isFlush ? undefined : 'stack card-body'}>{children}</div>
    </section>
  );
}

interface FigureProps {
  label: string;
  value: ReactNode;
  note?: ReactNode;
  tone?: Tone | false;
  to?: string;
}

export const Figures = ({ children }: { children: ReactNode }) => <div className="figures">{children}</div>;

export function Figure({ label, value, note, tone, to }: FigureProps) {
  const content = (
    <>
      <span className="muted">{label}</span>
      <strong {...(tone && { className: 'toned', 'data-tone': tone })}>{value}</strong>
      {note && <span className="muted">{note}</span>}
    </>
  );
  return to ? <Link to={to}>{content}</Link> : <div>{content}</div>;
}
