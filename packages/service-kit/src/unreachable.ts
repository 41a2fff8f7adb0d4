import { messageOf } from '@sortie/domain';
import { StartupError } from './errors.js';

/** Names the server's address, and leaves out the password that its URL may hold. */
export const cannotConnect = (
  server: string,
  settingName: string,
  url: string,
  cause: unknown,
): StartupError =>
  new StartupError(
    `Could not connect to ${server} at ${new URL(url).host} (${messageOf(cause)}): start it, or correct ${settingName}.`,
    { cause },
  );
