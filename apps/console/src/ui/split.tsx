import './split.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button';

interface Props {
  /** Spans both, so that opening the pane moves no row. */
  above?: ReactNode;
  pane: ReactNode;
  children: ReactNode;
}

/** A list, and beside it the detail of one item. In a narrow window, the detail covers the list. */
export const Split = ({ above, pane, children }: Props) => (
  <>
    {above}
    <div className="split">
      <div className="split-list">{children}</div>
      {pane}
    </div>
  </>
);

interface PaneProps {
  label: string;
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

/** Where the pane hides the list, the focus would otherwise be left on nothing. */
function takeFocusIfCovering(pane: HTMLElement | null): void {
  if (pane && getComputedStyle(pane).position !== 'static') pane.focus();
}

export const Pane = ({ label, actions, onClose, children }: PaneProps) => (
  <section ref={takeFocusIfCovering} className="pane" aria-label={label} tabIndex={-1}>
    <div className="toolbar">
      {actions}
      <div className="push">
        <Button look="quiet" icon={X} label="Close" onClick={onClose} />
      </div>
    </div>
    <div className="body" tabIndex={0}>
      {children}
    </div>
  </section>
);

/** One without content is left out. */
export const PaneSection = ({ title, children }: { title: string; children: ReactNode }) =>
  children && (
    <div className="stack tight">
      <h3>{title}</h3>
      {children}
    </div>
  );
