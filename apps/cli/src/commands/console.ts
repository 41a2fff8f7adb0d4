import { toPlainLine } from '@sortie/domain';
import { type Client, toApiBase } from '@sortie/sdk';
import { ApiCommand, type ApiFlags } from '../api/api-command.js';
import { chooseLogin } from '../api/connect.js';
import { note, report } from '../output/terminal.js';

export const consoleCommand = () =>
  new ApiCommand('console')
    .description('print a link that signs a browser in to the web console, once')
    .callsApi(printLink);

/** The link is alone on standard output, for `open "$(sortie console)"`. */
async function printLink(client: Client, flags: ApiFlags): Promise<void> {
  const { path, expiresAt } = await client.sessions.createLink();
  const url = toApiBase(chooseLogin(flags).url).replace(/(\/api)?(\/v1)+$/, '') + path;
  report(flags, { url, expiresAt }, () => toPlainLine(url));
  note("The link works once, within an hour. Whoever opens it gets this key's scopes.");
}
