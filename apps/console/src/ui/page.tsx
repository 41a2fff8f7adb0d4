import './page.css';
import { type ReactNode, useEffect } from 'react';
import { Link, NavLink } from 'react-router';

interface Tab {
  to: string;
  label: string;
  count?: string;
  /** Current only at this very path. */
  end?: true;
}

interface Props {
  title: string;
  parent?: { to: string; label: string };
  beside?: ReactNode;
  actions?: ReactNode;
  summary?: ReactNode;
  tabs?: Tab[];
  children: ReactNode;
}

export function Page({ title, parent, beside, actions, summary, tabs, children }: Props) {
  useEffect(() => {
    document.title = `${title} · Sortie`;
  }, [title]);

  return (
    <>
      <header className="page-header">
        <div className="row">
          <div className="row titles">
            {parent && (
              <Link className="muted parent" to={parent.to}>
                {parent.label}
              </Link>
            )}
            <h1>{title}</h1>
            {beside}
          </div>
          {actions && <div className="row push">{actions}</div>}
        </div>
        {summary}
        {tabs && <Tabs tabs={tabs} />}
      </header>
      {children}
    </>
  );
}

const Tabs = ({ tabs }: { tabs: Tab[] }) => (
  <nav className="tabs" aria-label="Sections">
    {tabs.map(({ label, count, ...link }) => (
      <NavLink key={label} {...link}>
        {label} {count && <span className="muted">{count}</span>}
      </NavLink>
    ))}
  </nav>
);

interface BodyProps {
  /** `flush` is for a table, and `readable` for forms and prose. */
  look?: 'flush' | 'readable';
  /** It is dimmed, and takes no input. */
  isOutdated?: boolean;
  children: ReactNode;
}

/** It takes the focus, so that the keyboard can scroll it even where it holds no control. */
export const Body = ({ look, isOutdated, children }: BodyProps) => (
  <div className={look === 'flush' ? 'body' : 'body padded'} tabIndex={0} inert={isOutdated}>
    {look === 'flush' ? children : <div className={`stack ${look ?? ''}`}>{children}</div>}
  </div>
);

/** Above a list: what it is, and what can be done. */
export const Toolbar = ({ note, children }: { note: ReactNode; children?: ReactNode }) => (
  <div className="toolbar">
    <p className="muted toolbar-note">{note}</p>
    {children}
  </div>
);
