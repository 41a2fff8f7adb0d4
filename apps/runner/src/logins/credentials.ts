import { unescape } from 'node:querystring';
import type { Credentials, SignInRecipe } from '@sortie/contracts';
import { looksRandom, MASK, maskSecrets } from '@sortie/domain';
import type { Identity } from './entry.js';

type Parts = Pick<Credentials, 'secrets'> &
  Partial<Pick<Credentials, 'headers' | 'query' | 'signIn' | 'browserSignIn' | 'externalHosts'>>;

/** An entry in the one form that engines know, for a target that it covers. A login is not signed in yet. */
export function credentialsOf(entry: Identity, scanUrl: URL): Credentials {
  const { label, check, allowUntrustedCertificate } = entry;
  const resolve = (path: string) => {
    const { pathname, search } = new URL(path, entry.target);
    return scanUrl.origin + pathname + search;
  };
  return {
    label,
    origin: scanUrl.origin,
    headers: {},
    query: {},
    check: check && { ...check, url: resolve(check.url) },
    allowUntrustedCertificate,
    ...(entry.type === 'browser' ? browserPartsOf(entry, scanUrl) : partsOf(entry, resolve)),
  };
}

/** Equal for two identities that are plainly one account. */
export function accountOf(entry: Identity): string {
  const { headers, query, signIn, browserSignIn } = credentialsOf(entry, entry.target);
  const typed = browserSignIn && [browserSignIn.username, browserSignIn.password, browserSignIn.steps];
  return JSON.stringify([headers, query, signIn?.url, signIn?.fields, typed]);
}

function partsOf(entry: Exclude<Identity, { type: 'browser' }>, resolve: (path: string) => string): Parts {
  switch (entry.type) {
    case 'bearer': {
      const token = entry.token.replace(/^Bearer +/i, '');
      return { headers: { authorization: `Bearer ${token}` }, secrets: [token] };
    }
    case 'basic': {
      const encoded = Buffer.from(`${entry.username}:${entry.password}`).toString('base64');
      return {
        headers: { authorization: `Basic ${encoded}` },
        secrets: [encoded, entry.password || entry.username],
      };
    }
    case 'cookie': {
      const pairs = Object.entries(entry.cookies).map(([name, value]) => `${name}=${value}`);
      return { headers: { cookie: pairs.join('; ') }, secrets: secretsAmong(entry.cookies) };
    }
    case 'api_key': {
      const { name, key } = entry;
      return {
        ...(entry.in === 'query' ? { query: { [name]: key } } : { headers: { [name.toLowerCase()]: key } }),
        secrets: [key],
      };
    }
    case 'header':
      return { headers: entry.headers, secrets: secretsAmong(entry.headers) };
    case 'login':
      return {
        signIn: recipeOf(entry, resolve),
        secrets: [entry.password, ...secretsAmong(entry.fields, false)],
      };
  }
}

/**
 * Beside a session cookie there may be a `lang=en`, whose masking would wreck the results. So among several values,
 * only those whose name or value looks secret are masked.
 * An app may echo `Token abc` without its scheme, and a cookie decoded.
 */
function secretsAmong(values: Record<string, string>, hasSecret = true): string[] {
  const pairs = Object.entries(values);
  const secretPairs = pairs.filter(([name, value]) => looksSecret(name, value));
  return (secretPairs.length === 0 && hasSecret ? pairs : secretPairs).flatMap(([, value]) => [
    ...new Set([value, unescape(value), ...value.split(/[\s;,="]+/).filter(looksRandom)]),
  ]);
}

const looksSecret = (name: string, value: string): boolean =>
  looksRandom(value) || maskSecrets(JSON.stringify({ [name]: value })).includes(MASK);

function recipeOf(
  entry: Extract<Identity, { type: 'login' }>,
  resolve: (path: string) => string,
): SignInRecipe {
  const { format, csrfField, csrfHeader, tokenField, tokenHeader } = entry;
  // A form's page often sets a cookie that the sign-in needs, whereas an API may refuse a GET there.
  const pageUrl = entry.pageUrl ?? (format === 'form' || csrfField ? entry.url : undefined);
  return {
    url: resolve(entry.url),
    format,
    fields: { ...entry.fields, [entry.usernameField]: entry.username, [entry.passwordField]: entry.password },
    pageUrl: pageUrl && resolve(pageUrl),
    csrfField,
    csrfHeader,
    tokenField,
    tokenHeader,
  };
}

function browserPartsOf(entry: Extract<Identity, { type: 'browser' }>, scanUrl: URL): Parts {
  const { target, username, password, totp, steps, externalHosts } = entry;
  // The target may be a pattern, and a URL may be an identity provider's.
  const resolve = (given: string) => {
    const url = new URL(given, target);
    return url.origin === target.origin ? scanUrl.origin + url.pathname + url.search + url.hash : url.href;
  };
  const values = steps.map(({ value, isSecret }) => (isSecret ? value : undefined));
  return {
    browserSignIn: {
      url: entry.url === undefined ? scanUrl.href : resolve(entry.url),
      steps: steps.map(({ action, subject, with: answer, value }) => ({
        action,
        subject: action === 'open' ? resolve(subject) : subject,
        with: answer,
        value,
      })),
      username,
      password,
      totp: totp?.url,
    },
    externalHosts,
    secrets: [password, totp?.secret, ...values].filter((value) => value !== undefined),
  };
}
