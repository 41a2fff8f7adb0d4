import { BookOpen, CircleUser, LogOut, Monitor, Moon, Sun } from 'lucide-react';
import { useState } from 'react';
import { api } from '../api/client';
import { useSession } from '../session/session';
import { forgetSession } from '../session/stored-token';
import { ActionButton, Button } from '../ui/button';
import { inWords } from '../ui/format';
import { Menu } from '../ui/menu';
import { chooseTheme, savedTheme, THEMES } from './theme';

const THEME_ICONS = { system: Monitor, light: Sun, dark: Moon };

/** Even if the server cannot be told, this browser forgets its half of the session. */
const signOut = () => api.sessions.delete().finally(() => forgetSession('signed out'));

export function AccountMenu() {
  const { account, apiKey } = useSession();
  const [theme, setTheme] = useState(savedTheme);

  return (
    <div className="account">
      <Menu look="quiet" icon={CircleUser} text={<span className="label">{account.name}</span>}>
        <p className="muted">
          Key: {apiKey.name} ({apiKey.scopes.join(', ')})
        </p>
        <hr />
        {THEMES.map((choice) => (
          <Button
            key={choice}
            icon={THEME_ICONS[choice]}
            aria-pressed={choice === theme}
            onClick={() => {
              chooseTheme(choice);
              setTheme(choice);
            }}
          >
            {inWords(choice)} theme
          </Button>
        ))}
        <hr />
        <a className="button" href="/docs" target="_blank">
          <BookOpen /> API reference
        </a>
        <ActionButton icon={LogOut} act={signOut}>
          Sign out
        </ActionButton>
      </Menu>
    </div>
  );
}
