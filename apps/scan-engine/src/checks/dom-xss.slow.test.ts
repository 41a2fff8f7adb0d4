import { expect } from '@jest/globals';
import { testWithBrowser } from '../test-support/browser.js';
import { scan } from '../test-support/engine.js';
import { memoryOf, verdictOf } from '../test-support/known-findings.js';
import { html, linksTo, redirect, startSite } from '../test-support/site.js';

const QUERY = `new URLSearchParams(location.search).get('q')`;
const FRAGMENT = 'decodeURIComponent(location.hash.slice(1))';

const running = (script, markup = '') =>
  html(
    `<title>Notes</title><h1>Notes</h1><a href="/">Home</a><div id=box></div>${markup}<script>${script}</script>`,
  );

const withData = (url, options) =>
  running(
    `fetch('${url}', ${JSON.stringify(options)}).then(({ ok }) => ok && (box.innerHTML = ${FRAGMENT}), () => {})`,
  );

const WEAK = {
  '/element': running(`box.innerHTML = ${QUERY}`),
  '/attribute': running(`box.innerHTML = '<input value="' + ${FRAGMENT}.replace(/[<>]/g, '') + '">'`),
  '/undecoded': running(`box.innerHTML = "<input value='" + location.hash + "'>"`),
  '/enclosed': running(`document.write('<textarea>' + ${QUERY} + '</textarea>')`),
  '/link': running(`back.href = ${QUERY}`, '<a id=back>Back</a>'),
  '/late': running(`setTimeout(() => (box.attachShadow({ mode: 'open' }).innerHTML = ${FRAGMENT}), 200)`),
};

const SOUND = {
  '/text': running(`box.textContent = document.title = ${QUERY}`),
  '/raw': running('box.innerHTML = location.hash + location.search'),
  '/field': running(`field.value = field.textContent = ${QUERY}`, '<textarea id=field></textarea>'),
  '/parsed': running(
    `box.textContent = new DOMParser().parseFromString(${QUERY}, 'text/html').body.textContent`,
  ),
  '/local-link': running(`back.href = '/?from=' + ${QUERY}`, '<a id=back>Back</a>'),
  '/data': running(`data.textContent = ${QUERY}`, '<script id=data type=text/plain></script>'),
};

const UNJUDGED = {
  '/filtered': running(`
    box.innerHTML = ${QUERY};
    for (const one of box.querySelectorAll('*')) for (const name of one.getAttributeNames()) one.removeAttribute(name);`),
  '/server': ({ url }) => running(`box.title = ${QUERY}`, url.searchParams.get('q')),
  '/redirect': ({ url }) =>
    url.searchParams.get('q') === '1' ? running(`box.title = ${QUERY}`) : redirect(`/server${url.search}`),
  '/passed-on': running(`if (${QUERY} !== '1') location.replace('/server' + location.search)`),
  '/unread': running('box.innerHTML = "<b>Hello</b>"'),
};

testWithBrowser(
  'each way into the page is found, and no sound page or reflection by the server is',
  async () => {
    const pages = { ...WEAK, ...SOUND, ...UNJUDGED };
    const site = await startSite({
      '/': linksTo(...Object.keys(pages).map((path) => `${path}?q=1`)),
      ...pages,
    });

    const result = await scan(site.url, { browser: true });

    const pathsOf = (ruleId) =>
      result.findingsOf(ruleId).map(({ affectedUrl }) => new URL(affectedUrl).pathname);
    const isCovered = (path) =>
      result.covers({
        ruleId: 'dom-xss',
        method: 'GET',
        affectedUrl: `${site.url}${path}?q=1`,
        parameter: 'q',
      });
    expect(pathsOf('dom-xss').sort()).toEqual(Object.keys(WEAK).sort());
    expect(pathsOf('unescaped-reflection')).toEqual(['/server']);
    expect(Object.keys({ ...SOUND, ...UNJUDGED }).filter(isCovered)).toEqual(Object.keys(SOUND));
  },
);

testWithBrowser('a retest finds it again, and takes nothing but a fix or a removal for one', async () => {
  const other = await startSite();
  const routes = { '/': linksTo('/notes', '/about'), '/about': html('<h1>About us</h1>') };
  routes['/notes'] = running(`box.innerHTML = ${FRAGMENT}`);
  routes['/private'] = { status: 401 };
  const site = await startSite(routes);
  const { apps, findings: known } = memoryOf(await scan(site.url, { browser: true }));
  const findings = known.filter(({ ruleId }) => ruleId === 'dom-xss');
  const after = async (page) => {
    routes['/notes'] = page;
    return verdictOf(await scan(site.url, { isRetest: true, findings, apps, browser: true }), findings[0]);
  };

  expect({
    same: await after(routes['/notes']),
    blockedHost: await after(
      running(`window.draw?.(${FRAGMENT})`, `<script src=${other.url}/draw.js></script>`),
    ),
    throwing: await after(running(`missing(); box.innerHTML = ${FRAGMENT}`)),
    leaving: await after(running(`location.replace('/about')`)),
    blockedApi: await after(withData(`${other.url}/notes`, { headers: { 'x-app': '1' } })),
    deniedData: await after(withData('/private')),
    unsentWrite: await after(withData('/about', { method: 'POST' })),
    wrongModule: await after(
      running(`window.draw?.(${FRAGMENT})`, '<script type=module src=/about></script>'),
    ),
    escaped: await after(running(`box.textContent = ${FRAGMENT}`)),
    removed: await after(undefined),
  }).toEqual({
    same: 'still_present',
    blockedHost: 'inconclusive',
    throwing: 'inconclusive',
    leaving: 'inconclusive',
    blockedApi: 'inconclusive',
    deniedData: 'inconclusive',
    unsentWrite: 'inconclusive',
    wrongModule: 'inconclusive',
    escaped: 'fixed',
    removed: 'fixed',
  });
  expect(other.requests).toEqual([]);
});

testWithBrowser('a listed host gets no probe that a page passes on, and no click', async () => {
  const listed = await startSite({ '/home': html(`<button onclick="fetch('/clicked')">More</button>`) });
  const site = await startSite({
    '/': running(`fetch('${listed.url}/search?q=' + ${QUERY}).catch(() => {})`, '<a href=/away>Away</a>'),
    '/away': running(`location.replace('${listed.url}/home')`),
  });

  const result = await scan(site.url, {
    browser: true,
    rules: { externalHosts: [new URL(listed.url).host] },
  });

  expect(listed.paths()).toEqual(expect.arrayContaining(['/search', '/home']));
  expect(listed.targets().filter((target) => /sortie\d|clicked/.test(target))).toEqual([]);
  expect(result.warnings).not.toHaveProperty('external_hosts_blocked');
});
