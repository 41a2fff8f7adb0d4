import type { UserStatus } from '@sortie/contracts';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Menu } from '../ui/menu';
import { STATUSES, USER_STATUSES } from './statuses';

interface Props {
  text: ReactNode;
  onChoose: (status: UserStatus) => void;
  hasShortcuts?: boolean;
}

export const StatusMenu = ({ text, onChoose, hasShortcuts = true }: Props) => (
  <Menu text={text} needs="triage" title="Set the status">
    {USER_STATUSES.map((status) => (
      <Button key={status} icon={STATUSES[status].icon} onClick={() => onChoose(status)}>
        {STATUSES[status].verb}
        {hasShortcuts && (
          <kbd className="push muted" aria-hidden>
            {STATUSES[status].shortcut}
          </kbd>
        )}
      </Button>
    ))}
  </Menu>
);
