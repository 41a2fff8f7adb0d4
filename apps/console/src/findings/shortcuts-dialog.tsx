import { type Closable, Dialog } from '../ui/dialog';
import { Facts } from '../ui/facts';
import { Check } from '../ui/fields';
import { STATUSES } from './statuses';
import { areShortcutsOn, turnShortcuts } from './use-shortcuts';

const KEY_OF_ACTION = {
  'Next finding': 'j',
  'Previous finding': 'k',
  'Open it': 'Enter',
  'Select it': 'x',
  ...Object.fromEntries(Object.values(STATUSES).map(({ verb, shortcut }) => [verb, shortcut])),
  'Close, or clear the selection': 'Esc',
  Search: '/',
  'Show these': '?',
};

export const ShortcutsDialog = ({ onClose }: Closable) => (
  <Dialog title="Keyboard shortcuts" onClose={onClose}>
    <Facts
      facts={Object.fromEntries(
        Object.entries(KEY_OF_ACTION).map(([action, key]) => [action, <kbd key={key}>{key}</kbd>]),
      )}
    />
    <p className="muted">A status goes to the selected findings, or with none selected to the current one.</p>
    <Check defaultChecked={areShortcutsOn()} onChange={({ target }) => turnShortcuts(target.checked)}>
      Use shortcuts in this browser
    </Check>
  </Dialog>
);
