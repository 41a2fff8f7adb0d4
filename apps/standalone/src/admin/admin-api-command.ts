import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  ApiCommand,
  type ApiFlags,
  clientFor,
  givenUrl,
  isSameServer,
  readUrl,
  unlessBlank,
  UsageError,
} from '@sortie/cli';
import { type Client, isRefusal } from '@sortie/sdk';
import { z } from 'zod';

export type Admin = Client['admin'];

export const ADMIN_API_HELP = `
Environment:
  SVC_URL          the server's address
  SVC_ADMIN_TOKEN  the operator's token
  SVC_DATA_DIR     without those two, where \`sortie up\` has written them to credentials.json (.data)`;

const savedCredentials = z.object({ baseUrl: z.url(), adminToken: z.string() });

/** A command that calls the operator's routes, with the admin token. */
export class AdminApiCommand extends ApiCommand {
  /** Sets the action. Call it last, so that the shared options end the help. */
  callsAdminApi(action: (admin: Admin, flags: never, ...args: never[]) => Promise<void>): this {
    this.option('--url <url>', "the server's address, in place of SVC_URL");
    return this.runs(async (flags, ...args) => {
      try {
        await action(clientFor(chooseAccess(flags)).admin, flags, ...args);
      } catch (error) {
        throw isRefusal(error, 'unauthorized')
          ? new UsageError('The server refused the admin token.')
          : error;
      }
    });
  }
}

/** The flag and the environment come first, and what `sortie up` saved fills their gaps. */
function chooseAccess(flags: ApiFlags): { url: string; token: string } {
  const url = givenUrl(flags);
  const token = unlessBlank(process.env.SVC_ADMIN_TOKEN);
  if (token && !/^[!-~]+$/.test(token))
    throw new UsageError('SVC_ADMIN_TOKEN holds a space or a character that no token has; copy it again.');
  if (token && url) return { url: readUrl(url), token };

  const saved = readSaved();
  if (url && !isSameServer(readUrl(url), saved.baseUrl)) {
    throw new UsageError(
      `The saved admin token is for ${saved.baseUrl}, so it is not sent to ${url}. Set SVC_ADMIN_TOKEN.`,
    );
  }
  return { url: saved.baseUrl, token: token ?? saved.adminToken };
}

function readSaved() {
  const path = resolve(unlessBlank(process.env.SVC_DATA_DIR) ?? '.data', 'credentials.json');
  try {
    return savedCredentials.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch (error) {
    // Without the parser's complaint, which would quote the token.
    const problem =
      (error as NodeJS.ErrnoException).code === 'ENOENT' ? 'does not exist' : 'is damaged or unreadable';
    throw new UsageError(
      `Set SVC_URL and SVC_ADMIN_TOKEN, or set SVC_DATA_DIR to the folder of \`sortie up\`: ${path} ${problem}.`,
    );
  }
}
