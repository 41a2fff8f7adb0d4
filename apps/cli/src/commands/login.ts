import { text } from 'node:stream/consumers';
import { toPlainLine } from '@sortie/domain';
import { ApiCommand, type ApiFlags } from '../api/api-command.js';
import { clientFor, givenUrl, readApiKey } from '../api/connect.js';
import { forgetLogin, loginPath, saveLogin } from '../api/saved-login.js';
import { ask, askSecretly } from '../input/prompt.js';
import { note, report } from '../output/terminal.js';
import { readUrl, unlessBlank } from '../settings.js';

const LOCAL_SERVER = 'http://127.0.0.1:8080';

// The key has no option, because any user of a machine can read the arguments of its processes.
const HELP = `
It asks for the key, or reads it from standard input.

Examples:
  sortie login
  sortie login --url https://sortie.example.com < key.txt`;

export const loginCommand = () =>
  new ApiCommand('login', "save a server's address and an API key")
    .option('--url <url>', "the server's address, in place of SVC_URL")
    .addHelpText('after', HELP)
    .runs(async (flags: ApiFlags) => {
      const { isTTY } = process.stdin;
      const url = readUrl(givenUrl(flags) ?? (isTTY ? await askForUrl() : undefined));
      const apiKey = readApiKey(await (isTTY ? askSecretly('API key: ') : text(process.stdin)), 'That key');

      await clientFor({ url, apiKey }).account.quota();
      saveLogin({ url, apiKey });

      const file = loginPath();
      report(flags, { url, file }, () => toPlainLine(`Logged in to ${url}. The key is saved in ${file}`));
      if (unlessBlank(process.env.SVC_API_KEY))
        note('SVC_API_KEY is set, and is used in its place while it is.');
    });

const askForUrl = async (): Promise<string> =>
  unlessBlank(await ask(`Server (${LOCAL_SERVER}): `)) ?? LOCAL_SERVER;

export const logoutCommand = () =>
  new ApiCommand('logout', 'forget the saved key, which stays valid until it is revoked').runs(
    (flags: ApiFlags) => {
      const wasLoggedIn = forgetLogin();
      report(flags, { wasLoggedIn }, () => (wasLoggedIn ? 'Logged out.' : 'No key was saved.'));
    },
  );
