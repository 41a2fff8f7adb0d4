import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, test } from '@jest/globals';
import { escapeMarkup } from '@sortie/domain';
import { digestOfFile } from '@sortie/runner';
import { ENGINE_FILE } from '@sortie/scan-engine';
import { readPdfPages } from '@sortie/testing';
import { useNotifications } from '@sortie/harness/notifications';
import { FAST, useRealRunner } from '../support/real-runner.js';
import { reportsOf, testWithBrowser } from '@sortie/harness/reports';
import { tablesHolding } from '../support/secret-search.js';

const { platform, add, untilSent } = useNotifications(
  async () => ({ SVC_SCAN_IMAGE_DIGEST: await digestOfFile(ENGINE_FILE) }),
  ['reporting', 'compliance'],
);
const lab = useRealRunner(platform);

const KEYS = ['k3y9f8e7d6c5b4a3', 'r0t4t3d1a2b3c4d5'];
const XSS = 'A parameter is written into the page unescaped';

let server;
afterEach(() => server?.close().closeAllConnections());

/** Its start page links to a search that works only with the current key, and to a page that shows its `token`. */
async function startApp() {
  const app = { key: KEYS[0], isFixed: false, requests: [] };
  const shown = (text) => (app.isFixed ? escapeMarkup(text ?? '') : text);
  const pages = {
    '/': () => [
      200,
      `<a href="/search?api_key=${app.key}&q=tea">Search</a> <a href="/show?token=${app.key}">Show</a>`,
    ],
    '/search': (query) =>
      query.get('api_key') === app.key
        ? [200, `<p>No ${shown(query.get('q'))}</p>`]
        : [403, '<p>Wrong key</p>'],
    '/show': (query) => [200, `<p>Hello, ${shown(query.get('token'))}</p>`],
  };
  server = createServer((request, response) => {
    app.requests.push(request.url);
    const { pathname, searchParams } = new URL(request.url, 'http://app');
    const [status, body] = pages[pathname]?.(searchParams) ?? [404, '<p>No such tea</p>'];
    response.writeHead(status, { 'content-type': 'text/html' });
    response.end(`<!doctype html><title>Teas</title><nav><a href="/">Teas</a></nav><main>${body}</main>`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(app, { url: `http://127.0.0.1:${server.address().port}` });
}

testWithBrowser(
  "a crawled link's key reaches nobody, and its finding is retested and verified",
  async () => {
    const { account } = lab;
    const app = await startApp();
    const target = (lab.target = await account.newTarget({ domain: app.url, rules: FAST }));
    const news = { enabledEvents: ['finding.new'], minimumSeverity: 'medium' };
    const [webhook, jira] = [await add.webhook(account, news), await add.tracker(account, news)];
    lab.start();

    const { id: parentScanId } = await lab.scanUntil('completed', target);
    const [inSearch, inToken] = [
      await account.finding(target, `${XSS}: q`),
      await account.finding(target, `${XSS}: token`),
    ];
    expect(inSearch.locations).toEqual([`${app.url}/search?api_key=[redacted]&q=tea`]);
    // What the scan itself sent to a field for secrets is none.
    expect(inToken.locations).toEqual([`${app.url}/show?token=[redacted]`]);
    expect(JSON.stringify([inToken.evidence, inToken.reproduction])).not.toContain('[redacted]');

    await untilSent(account);
    const copies = {
      webhook: JSON.stringify(webhook.events),
      jira: JSON.stringify(jira.issues),
      sarif: await (await account.api.exports.ofScan({ scanId: parentScanId, format: 'sarif' })).text(),
      pdf: (await readPdfPages(await reportsOf(lab).pdf())).join('').replace(/\s/g, ''),
    };
    for (const [name, text] of Object.entries(copies)) {
      expect([name, /api_key=(\[|%5B)redacted/.test(text), text.includes(app.key)]).toEqual([
        name,
        true,
        false,
      ]);
    }

    const retest = async () => {
      const findingIds = [inSearch.id, inToken.id];
      const { id } = await lab.scanUntil('completed', target, { isRetest: true, parentScanId, findingIds });
      return (await account.changes({ scanId: id })).counts;
    };
    app.key = KEYS[1];
    expect(await retest()).toMatchObject({ stillPresent: 2, new: 0 });
    app.isFixed = true;
    expect(await retest()).toMatchObject({ verifiedFixed: 2 });

    expect(app.requests.filter((url) => url.includes('redacted'))).toEqual([]);
    expect(await tablesHolding(platform, KEYS)).toEqual([]);
  },
  180_000,
);

test('masking leaves alone all that the built-in engine says of the demo', async () => {
  lab.start();
  const scan = await lab.scanUntil('completed', await lab.newTarget());
  const findings = await lab.account.scanFindings(scan.id);
  expect(findings.map(({ evidence }) => evidence)).toContainEqual(
    expect.stringMatching(/^Set-Cookie: \w+=\*{8}/),
  );
  expect(JSON.stringify([scan, findings])).not.toContain('[redacted]');
});
