import { toPlainLine } from '@sortie/domain';
import { toApiBase } from '@sortie/sdk';
import { ApiCommand } from '../api/api-command.js';
import { chooseLogin } from '../api/connect.js';
import { note, report } from '../output/terminal.js';

export const consoleCommand = () =>
  new ApiCommand('console', 'print a link that signs a browser in to the web console, once').callsApi(
    async (client, flags) => {
      const { path, expiresAt } = await client.sessions.createLink();
      const url = toApiBase(chooseLogin(flags).url).replace(/(\/api)?(\/v1)+$/, '') + path;
      // The link is alone on standard output, for `open "$(sortie console)"`.
      report(flags, { url, expiresAt }, () => toPlainLine(url));
      note("The link works once, within an hour. Whoever opens it gets this key's scopes.");
    },
  );
