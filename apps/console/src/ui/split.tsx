import './split.css';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from './button.js';

/** A list, and beside it the detail of one item. A narrow window shows one at a time. */
export const Split = ({ pane, children }: { pane: ReactNode; children: ReactNode }) => (
  <div className="split">
    <div className="split-list">{children}</div>
    {pane}
  </div>
);

interface PaneProps {
  label: string;
  actions?: ReactNode;
  onClose: () => void;
  children: ReactNode;
}

export const Pane = ({ label, actions, onClose, children }: PaneProps) => (
  <section className="pane" aria-label={label}>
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

export const PaneSection = ({ title, children }: { title: string; children: ReactNode }) => (
  <div className="stack tight">
    <h3>{title}</h3>
    {children}
  </div>
);
