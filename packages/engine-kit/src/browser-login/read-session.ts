/// <reference lib="dom" />
import type { Page } from 'puppeteer-core';
import { Cookie, domainMatch, pathMatch } from 'tough-cookie';
import type { WebStorage } from './session-values.js';

/** The browser's cookies for a host. Of two with one name, the one that applies at `url`. */
export async function cookiesFor(page: Page, url: URL): Promise<Cookie[]> {
  const all = (await page.browserContext().cookies())
    .filter(({ domain }) =>
      domain.startsWith('.') ? domainMatch(url.hostname, domain.slice(1)) : domain === url.hostname,
    )
    .sort((a, b) => b.path.length - a.path.length);
  const here = all.filter(({ path }) => pathMatch(url.pathname, path));
  const elsewhere = all.filter(({ name }) => !here.some((cookie) => cookie.name === name));
  return [...here, ...elsewhere].map(({ name, value }) => new Cookie({ key: name, value }));
}

export const storageOf = (page: Page): Promise<WebStorage> =>
  page.evaluate(() => {
    const read = (area: Storage) =>
      Object.fromEntries(Object.keys(area).map((key) => [key, area.getItem(key) ?? '']));
    return { local: read(localStorage), session: read(sessionStorage) };
  });
