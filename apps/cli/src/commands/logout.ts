import { ApiCommand, type ApiFlags } from '../api/api-command.js';
import { forgetLogin } from '../api/saved-login.js';
import { report } from '../output/terminal.js';

export const logoutCommand = () =>
  new ApiCommand('logout')
    .description('forget the saved key, which stays valid until it is revoked')
    .runs(logout);

function logout(flags: ApiFlags): void {
  const wasLoggedIn = forgetLogin();
  report(flags, { wasLoggedIn }, () => (wasLoggedIn ? 'Logged out.' : 'No key was saved.'));
}
