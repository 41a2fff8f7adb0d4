import { routes } from '@sortie/contracts';
import { DEFAULT_CONCURRENCY } from '@sortie/runner';
import { Option } from 'commander';
import { UsageError } from './exit-error.js';

// Checked here rather than by commander, whose complaints quote the value, which may be a secret.
// A blank value counts as none, because that is how compose files and CI pass an unset variable.

const TOKEN_KINDS = {
  svck_: 'an API key',
  svce_: 'an enrollment token',
  svcr_: 'a runner token',
};

const runnerFields = routes.runnerProtocol.enroll.body.shape;

export const unlessBlank = (given = ''): string | undefined =>
  given.trim() === '' ? undefined : given.trim();

export const urlOption = () => new Option('--url <url>', "the server's address").env('SVC_URL');

export const concurrencyOption = () =>
  new Option('--concurrency <count>', `how many scans to run at once, ${DEFAULT_CONCURRENCY} unless set`).env(
    'SVC_RUNNER_CONCURRENCY',
  );

export function readUrl(given = ''): string {
  const example = 'such as https://sortie.example.com';
  if (!given.trim()) throw new UsageError(`Set SVC_URL or --url to the server's address, ${example}.`);

  const url = URL.parse(given);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new UsageError(`SVC_URL or --url must be an http or https URL, ${example}.`);
  }
  if (url.username || url.password || url.search || url.hash) {
    throw new UsageError('SVC_URL or --url must not hold a user name, a password, a query or a fragment.');
  }
  return given.trim();
}

export function readConcurrency(given = ''): number {
  if (!given.trim()) return DEFAULT_CONCURRENCY;
  const schema = runnerFields.configuredConcurrency;
  const { data } = schema.safeParse(Number(given));
  if (data === undefined) {
    const range = `from ${String(schema.minValue)} to ${String(schema.maxValue)}`;
    throw new UsageError(`SVC_RUNNER_CONCURRENCY or --concurrency must be a whole number ${range}.`);
  }
  return data;
}

export function readName(given: string | undefined, source = '--name'): string | undefined {
  const { data, error } = runnerFields.name.safeParse(given);
  if (error) throw new UsageError(`${source} must be plain text of 1 to 200 characters.`);
  return data ?? undefined;
}

/** Catches the usual slip, one kind of token in place of another, before anything is sent. */
export function readToken(
  given: string | undefined,
  wanted: { prefix: keyof typeof TOKEN_KINDS; ifMissing: string; source: string },
): string {
  const token = given?.trim();
  if (!token) throw new UsageError(wanted.ifMissing);

  for (const [prefix, kind] of Object.entries(TOKEN_KINDS)) {
    if (prefix === wanted.prefix || !token.startsWith(prefix)) continue;
    const needed = `${TOKEN_KINDS[wanted.prefix]} (${wanted.prefix}…)`;
    throw new UsageError(`${wanted.source} is ${kind}, but this command needs ${needed}.`);
  }
  if (!/^[!-~]+$/.test(token)) {
    throw new UsageError(`${wanted.source} holds a space or a character that no token has; copy it again.`);
  }
  return token;
}
