import { toPage } from '../http/page.js';

/** A page that no server sent, for URLs that loopback cannot stand in for. */
export const pageAt = (url, body = '', headers = {}, status = 200) =>
  toPage(new URL(url), {
    status,
    headers: new Headers({ 'content-type': 'text/html', ...headers }),
    body: Buffer.from(body),
    isWhole: true,
  });

export const sightingsOf = (check, page) => check.inspect(page).flatMap(({ sightings }) => sightings);

export const ruleIdsOf = (check, page) => sightingsOf(check, page).map(({ rule }) => rule.id);
