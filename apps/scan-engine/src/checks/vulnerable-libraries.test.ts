import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { memoryOf, verdictOf } from '../test-support/known-findings.js';
import { file, html, startSite } from '../test-support/site.js';

const GHSA = 'GHSA-aaaa-bbbb-cccc';
const feedWith = (identifiers, filecontent = ['Widgets v(§§version§§)']) => ({
  Widgets: {
    npmname: '@fern/widgets',
    vulnerabilities: [{ below: '1.4.2', severity: 'critical', identifiers }],
    extractors: { filecontent, filename: [String.raw`widgets-(§§version§§)\.js`] },
  },
});
const retireJs = feedWith({ summary: 'Markup is run', CVE: ['CVE-2099-1001'], githubID: GHSA });

const widgets = (version) => file('text/javascript', `/* Widgets v${version} */`);
const pageOf = (title, body) =>
  html(`<title>${title}</title><h1>${title}</h1><p>All about ${title}.</p>${body}`);
const loading = (...sources) => sources.map((src) => `<script src="${src}"></script>`).join('');

/** The script is on an inner page, which a retest has to find. */
const appWith = (...sources) => ({
  '/': pageOf('Teas', '<a href="/pots">Pots</a><a href="/cups">Cups</a>'),
  '/pots': pageOf('Pots', loading(...sources)),
  '/cups': pageOf('Cups', ''),
});

async function foundIn(script = '/js/vendor.1a2b.js', feed = retireJs) {
  const routes = { ...appWith(script), [script]: widgets('1.2.0') };
  const site = await startSite(routes);
  const memory = memoryOf(await scan(site.url, { retireJs: feed }));
  const known = memory.findings.find(({ component }) => component);
  const retestAfter = (changes, options) => {
    Object.assign(routes, { [script]: undefined }, changes);
    return scan(site.url, { ...memory, findings: [known], isRetest: true, retireJs, ...options });
  };
  return { known, retestAfter };
}

test('reports each flaw as a package finding, even at the end of a large bundle', async () => {
  const bundle = `/* Widgets v1.1.0 */${'let a = 1;\n'.repeat(250_000)}/* Widgets v1.2.0 */`;
  const site = await startSite({ ...appWith('/app.js'), '/app.js': file('text/javascript', bundle) });
  const { findingsOf, warnings, covers } = await scan(site.url, { retireJs });

  expect(findingsOf('CVE-2099-1001')).toMatchObject([
    {
      title: 'CVE-2099-1001 in @fern/widgets (Markup is run)',
      severity: 'critical',
      scope: 'site',
      affectedUrl: `${site.url}/app.js`,
      vulnerabilityIds: ['CVE-2099-1001', GHSA],
      component: { version: '1.2.0', fixedVersion: '1.4.2', purl: 'pkg:npm/%40fern/widgets@1.2.0' },
      affectedVersions: ['1.2.0', '1.1.0'],
    },
  ]);
  expect(covers({ ruleId: 'vulnerable-library', affectedUrl: `${site.url}/app.js` })).toBe(true);
  expect(warnings).toEqual({});
});

test("believes a script's source over its name, and tells another host's by its address, once", async () => {
  const tags = loading('/widgets-1.0.0.js', 'https://cdn.invalid/widgets-1.3.0.js');
  const site = await startSite({
    '/': pageOf('Teas', `${tags}<a href="/pots">Pots</a><p>Widgets v1.1.0</p>`),
    '/pots': pageOf('Pots', tags),
    '/widgets-1.0.0.js': widgets('1.4.2'),
  });
  expect((await scan(site.url, { retireJs })).findingsOf('CVE-2099-1001')).toMatchObject([
    { affectedUrl: `${site.url}/`, affectedVersions: ['1.3.0'] },
  ]);
});

test('without a feed, it warns only where there are scripts, and covers nothing', async () => {
  const withScript = await startSite({ ...appWith('/app.js'), '/app.js': widgets('1.2.0') });
  const { warnings, stdout } = await scan(withScript.url, { retireJs: null });
  expect(Object.keys(warnings)).toEqual(['library_feed_missing']);
  expect(stdout).not.toContain('vulnerable-library');

  expect((await scan((await startSite(appWith())).url, { retireJs: null })).warnings).toEqual({});
});

const NEW = '/js/vendor.9f8e.js';
const upgraded = { ...appWith(NEW), [NEW]: widgets('1.4.2') };
const withOldFile = { ...upgraded, '/js/vendor.1a2b.js': widgets('1.2.0') };
const renamed = { ...appWith(NEW), [NEW]: file('text/javascript', 'let tea;') };
const many = Array.from({ length: 30 }, (_, index) => `<a href="/tea-${index}">Tea</a>`).join('');
const hangUp = ({ request }) => void request.socket.destroy();
const withManyPages = { '/cups': pageOf('Cups', many) };

test.each([
  ['an upgrade in place', { '/js/vendor.1a2b.js': widgets('1.4.2') }, 'fixed'],
  ['an upgrade that renames the file', upgraded, 'fixed'],
  ['one that leaves the old file, which may still be loaded', withOldFile, 'still_present'],
  ['one on a site too large to crawl', { ...upgraded, ...withManyPages }, 'fixed'],
  ['dropping the library', appWith(), 'fixed'],
  ['dropping it on a site too large to crawl', { ...appWith(), ...withManyPages }, 'inconclusive'],
  ['dropping it, where a page gives no reply', { ...appWith(), '/cups': hangUp }, 'inconclusive'],
  ['a build that may load it later, without a browser', renamed, 'inconclusive'],
  ['a build that only renames the file', { ...upgraded, [NEW]: widgets('1.2.0') }, 'still_present'],
  ['a new file that fails', { ...upgraded, [NEW]: html('Oops', {}, 500) }, 'inconclusive'],
  ['a page that still loads the missing file', {}, 'inconclusive'],
  ["a firewall's page in its place", { '/js/vendor.1a2b.js': html('<h1>One moment</h1>') }, 'inconclusive'],
])('a retest after %s', async (_, changes, verdict) => {
  const { known, retestAfter } = await foundIn();
  expect(verdictOf(await retestAfter(changes, { modelPreset: 'free' }), known)).toBe(verdict);
});

const chunks = Array.from({ length: 6 }, (_, index) => `/js/${index + 100}`);
const withChunks = {
  ...renamed,
  [NEW]: file('text/javascript', `let later = ${JSON.stringify(chunks.map((path) => `${path}/a.js`))};`),
};

test('with a browser, only a complete crawl shows that no page loads it', async () => {
  const elsewhere = await startSite();
  const { known, retestAfter } = await foundIn();
  const after = async (changes) => {
    const result = await retestAfter(changes, { browser: true });
    return result.reasonFor(known) ?? verdictOf(result, known);
  };
  expect(await after(withOldFile)).toBe('fixed');
  expect(await after(withChunks)).toContain("did not read all of the app's scripts");
  expect(await after({ ...renamed, ...appWith(NEW, `${elsewhere.url}/a.js`) })).toContain('another host');
});

test("another host's library that has left the first page may be on one that was not crawled", async () => {
  const cdn = loading('https://cdn.invalid/widgets-1.3.0.js');
  const routes = { ...appWith(), '/cups': pageOf('Cups', cdn) };
  const site = await startSite(routes);
  const memory = memoryOf(await scan(site.url, { retireJs }));
  const known = memory.findings.find(({ component }) => component);

  Object.assign(routes, { '/cups': pageOf('Cups', ''), '/pots': pageOf('Pots', many) });
  const options = { ...memory, findings: [known], isRetest: true, retireJs, modelPreset: 'free' };
  expect((await scan(site.url, options)).reasonFor(known)).toContain('used up a budget');
});

test.each([
  ['is missing', null, 'No retirejs feed'],
  ['has dropped the advisory', feedWith({ retid: '1' }), 'no longer lists CVE-2099-1001'],
  ['has a broken pattern', feedWith({ CVE: ['CVE-2099-1001'] }, ['(']), 'proves no fix'],
])('no fix is verified by a feed that %s', async (_, feed, reason) => {
  const { known, retestAfter } = await foundIn();
  const result = await retestAfter({ '/js/vendor.1a2b.js': widgets('1.4.2') }, { retireJs: feed });
  expect(verdictOf(result, known)).toBe('inconclusive');
  expect(result.reasonFor(known)).toContain(reason);
});

test('an advisory that has gained a CVE is found again, and not taken for fixed', async () => {
  const { known, retestAfter } = await foundIn('/app.js', feedWith({ githubID: GHSA }));
  const result = await retestAfter({ '/app.js': widgets('1.2.0') });
  expect(result.findings).toMatchObject([{ vulnerabilityIds: ['CVE-2099-1001', known.ruleId] }]);
  expect(result.covers(known)).toBe(false);
});
