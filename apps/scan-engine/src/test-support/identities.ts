import { ACCESS_RULES } from '../access/rules.js';
import { scan } from './engine.js';
import { credentialsFor } from './members.js';
import { file, html, startSite } from './site.js';

export const json = (value, status = 200) => file('application/json', JSON.stringify(value), status);

const tokenOf = (user) => `Zx81-${Buffer.from(user).toString('hex')}`;

export const bearer = (url, label, token, checkPath = '/me') =>
  credentialsFor(url, {
    label,
    headers: { authorization: `Bearer ${token}` },
    secrets: [token],
    check: { url: url + checkPath },
  });

export const USERS = ['ada', 'bob', 'cyd'];

/** Guards a route with a login, and with nothing else. */
export const signedIn = (route) => (visit) => (visit.user ? route(visit) : json({ error: 'Sign in' }, 401));

/**
 * A site whose routes hear of the `user`, and of the `id` where a path ends in `*`. `offers` has the links on each
 * user's start page. A user in `expired` counts as anonymous.
 */
export async function startApp({ offers = {}, routes }) {
  const asked = [];
  const expired = new Set();
  const all = {
    '/': ({ user }) =>
      html(
        `<h1>Home</h1>${(offers[user ?? 'anonymous'] ?? []).map((to) => `<a href="${to}">Open</a>`).join('')}`,
      ),
    '/me': signedIn(({ user }) => json({ username: user, email: `${user}@mail.invalid` })),
    ...routes,
  };
  const site = await startSite({
    '*': ({ url, request, response }) => {
      const sender = USERS.find((name) => request.headers.authorization === `Bearer ${tokenOf(name)}`);
      const user = expired.has(sender) ? undefined : sender;
      asked.push(`${sender ?? 'anonymous'} ${request.method} ${request.url}`);
      const at = url.pathname.lastIndexOf('/') + 1;
      const route = all[url.pathname] ?? all[`${url.pathname.slice(0, at)}*`] ?? all['*'];
      const visit = { url, request, response, user, id: url.pathname.slice(at), expired };
      return route ? route(visit) : html('Not found', {}, 404);
    },
  });

  /** A login is a user, or a label and its user. */
  const loginsOf = (...logins) => {
    const [credentials, ...otherCredentials] = logins
      .map((login) => [login].flat())
      .map(([label, user = label]) => bearer(site.url, label, tokenOf(user)));
    return { credentials, otherCredentials };
  };
  return {
    url: site.url,
    asked,
    expired,
    loginsOf,
    scan: (options) => scan(site.url, { ...loginsOf('ada', 'bob'), ...options }),
  };
}

export const isOfAccess = ({ ruleId }) => ACCESS_RULES.some(({ id }) => id === ruleId);

/** The findings about access control, a line each. */
export const exposuresIn = ({ findings }) =>
  findings
    .filter(isOfAccess)
    .map(
      ({ cweId, affectedUrl, login }) => `${cweId} ${affectedUrl.replace(/^\w+:\/\/[^/]+/, '')} (${login})`,
    )
    .sort();
