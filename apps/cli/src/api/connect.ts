import { counted } from '@sortie/domain';
import { type Client, createClient, toApiBase } from '@sortie/sdk';
import { UsageError } from '../exit-error.js';
import { note } from '../output/terminal.js';
import { readToken, readUrl, unlessBlank } from '../settings.js';
import { type Login, readLogin } from './saved-login.js';

export const connect = (flags: { url?: string }): Client => clientFor(chooseLogin(flags));

export const clientFor = ({ url, ...credential }: Login | { url: string; token: string }): Client =>
  createClient({
    baseUrl: url,
    ...credential,
    onRetry({ status }, seconds) {
      const cause = status === 429 ? "The key's rate limit is reached" : 'The server is unavailable';
      note(`${cause}. Trying again in ${counted(seconds, 'second')}.`);
    },
  });

export const givenUrl = ({ url }: { url?: string }): string | undefined =>
  unlessBlank(url) ?? unlessBlank(process.env.SVC_URL);

export const readApiKey = (given: string | undefined, source: string): string =>
  readToken(given, { prefix: 'svck_', source, ifMissing: 'Give an API key (svck_…).' });

/** The flag and the environment come first, and what `login` saved fills their gaps. */
export function chooseLogin(flags: { url?: string }): Login {
  const url = givenUrl(flags);
  const apiKey = unlessBlank(process.env.SVC_API_KEY);
  if (apiKey) return { url: readUrl(url ?? readLogin()?.url), apiKey: readApiKey(apiKey, 'SVC_API_KEY') };

  const saved = readLogin();
  if (!saved) throw new UsageError('Run `sortie login`, or set SVC_URL and SVC_API_KEY.');
  if (url && !isSameServer(readUrl(url), saved.url)) {
    throw new UsageError(
      `The saved key is for ${saved.url}, so it is not sent to ${url}. Set SVC_API_KEY, or log in there.`,
    );
  }
  return saved;
}

export const isSameServer = (one: string, other: string): boolean =>
  new URL(toApiBase(one)).href === new URL(toApiBase(other)).href;
