import { text } from 'node:stream/consumers';
import { ACTIVE_WEAKNESSES } from '@sortie/demo-target';
import { html, startSite } from './site.js';
import { STYLES } from './weak-apps.js';

export const ACTIVE = { rules: { activeTesting: true } };

export const page = (title, body, status = 200) => html(STYLES.classic(title, body), {}, status);

export const form = (action, fields, button = 'Submit') =>
  `<form method="post" action="${action}">${fields}<button>${button}</button></form>`;

/** The findings of active testing, each as one line. */
export const activeFindingsOf = ({ findings }) =>
  findings
    .filter(({ ruleId }) => ACTIVE_WEAKNESSES.includes(ruleId))
    .map(({ ruleId, method, affectedUrl, parameter }) =>
      [ruleId, method, new URL(affectedUrl).pathname, parameter].join(' '),
    )
    .sort();

/**
 * An app whose start page has this content, which may be a function. A route gets `field`, which reads the query and a
 * form, and the body. `posts` has every request but GETs.
 */
export async function startApp(content, routes) {
  const posts = [];
  const answer = async ({ url, request, response }) => {
    const body = await text(request);
    const { method, headers } = request;
    if (method !== 'GET') posts.push({ method, path: url.pathname, body });
    const field = (name) => new URLSearchParams(body).get(name) ?? url.searchParams.get(name) ?? '';
    const route = {
      '/': () => page('Home', typeof content === 'function' ? content() : content),
      '/about': () => page('About', '<p>We have imported leaves for three generations.</p>'),
      ...routes,
    };
    const visit = { url, method, headers, body, field };
    const reply =
      route['*']?.(visit) ??
      route[url.pathname]?.(visit) ??
      page('Not found', '<p>There is no such page.</p>', 404);
    response.writeHead(reply.status, reply.headers).end(reply.body);
  };
  return { ...(await startSite({ '*': (visit) => void answer(visit) })), posts };
}

/** Whether `WHERE name = 'VALUE'`, or without the quotes, finds the row that has `wanted`. Undefined is a syntax error. */
export function matchesInSql(value, wanted, quote = "'") {
  const [, start, first, second, third] =
    (quote
      ? /^([^']*)' AND NULLIF\(1,(\d+)\+(\d+)-(\d+)\)=1 AND 'x' LIKE 'x$/
      : /^(\d+)\*NULLIF\(1,(\d+)\+(\d+)-(\d+)\)$/
    ).exec(value) ?? [];
  if (start !== undefined) return start === wanted && Number(first) + Number(second) - Number(third) !== 1;
  const parses = quote ? !value.replaceAll("''", '').includes("'") : /^(\w+|\(NULL\))$/.test(value);
  return parses ? value === wanted : undefined;
}
