import { once } from 'node:events';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { shellQuoted } from '@sortie/domain';
import { findChromium } from '@sortie/local-servers';
import { eventually, makeTestFolder, readPdfPages } from '@sortie/testing';
import { expectRefusal, refusalOf } from '@sortie/harness/client';
import { found } from '@sortie/harness/factories';
import { useOneTarget } from '@sortie/harness/one-target';
import { usePlatform } from '@sortie/harness/platform';
import { bytesOf, reportsOf, testWithBrowser } from '@sortie/harness/reports';

const folder = await makeTestFolder();
afterAll(() => rm(folder, { recursive: true, force: true }));

// The real browser, behind a script that notes the id and the environment of each one that the service starts.
const browserPath = join(folder, 'browser');
const script = `#!/bin/sh\ncd ${shellQuoted(folder)}\necho $$ >> pids\nenv > env\nexec ${shellQuoted(findChromium() ?? 'false')} "$@"\n`;
await writeFile(browserPath, script, { mode: 0o755 });
const browserPids = async () => (await readFile(join(folder, 'pids'), 'utf8')).trim().split('\n').map(Number);

const platform = usePlatform({ SVC_CHROMIUM_PATH: browserPath }, { also: ['reporting'] });
const own = useOneTarget(platform);
const reports = reportsOf(own);

const textOf = async (pdf) => (await readPdfPages(pdf)).join('\n');
const attemptsAt = (pdfUrl) =>
  platform.sql('reporting', 'SELECT attempts FROM prints WHERE starts_with(digest, $1)', [
    pdfUrl.split('=')[1],
  ]);

testWithBrowser(
  'a PDF has a cover, contents that give the right pages, page numbers and all of its evidence',
  async () => {
    const evidence = 'Z'.repeat(1000);
    await own.scan(Array.from({ length: 15 }, (_, index) => found(`Weakness ${index}`, { evidence })));
    const { pdfUrl } = await own.account.api.reports.renderPdf(await reports.ids());
    const response = await own.account.http('GET', pdfUrl);
    const pages = await readPdfPages(await reports.pdf());

    expect(response.headers.get('content-type')).toBe('application/pdf');
    expect(response.headers.get('content-disposition')).toMatch(
      /^attachment; filename="?security-assessment-app\.example-[\d-]{10}\.pdf"?$/,
    );
    expect(pages[0]).toMatch(/app\.example.*15 medium/s);
    pages.slice(1).forEach((page, index) => expect(page).toContain(`Page ${index + 2} of ${pages.length}`));

    const entries = [...pages[1].matchAll(/^ *(\S.*?)(?: +Medium)? {3,}(\d+)$/gm)];
    expect(entries).toHaveLength(7 + 15);
    for (const [, title, number] of entries)
      expect(pages[number - 1]).toMatch(new RegExp(`^ *${title}( +Medium)?$`, 'm'));
    expect(pages.join('').match(/Z/g)).toHaveLength(15 * evidence.length);
  },
);

testWithBrowser('markup and other scripts stay text, and printing makes no request', async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const image = `<img src="http://127.0.0.1:${server.address().port}/">`;
  const texts = {
    title: '<b>跨站脚本</b> `クロス` **한국어**',
    description: `</p>${image}`,
    evidence: `</pre>${image}`,
    remediation: '=HYPERLINK("x") [a](b) &amp;',
  };
  await own.scan([found('Hostile', { ...texts, reproduction: ['<script>alert(1)</script>'] })]);
  const text = await textOf(await reports.pdf().finally(() => server.close()));

  const squeezed = (words) => words.replace(/\s/g, '');
  for (const written of [...Object.values(texts), '<script>alert(1)</script>'])
    expect(squeezed(text)).toContain(squeezed(written));
  expect(connections).toBe(0);
});

testWithBrowser('a PDF is printed once for its text, by any replica, and is never stale', async () => {
  await platform.addReplica('reporting');
  await own.scan([found('Real'), found('Noise')]);
  const { api } = own.account;
  const ids = await reports.ids();

  const [first, ...others] = await Promise.all(Array.from({ length: 4 }, () => api.reports.renderPdf(ids)));
  expect(others).toEqual([first, first, first]);
  expect(await attemptsAt(first.pdfUrl)).toEqual([{ attempts: 1 }]);
  await platform.stopReplicas();
  const before = await reports.pdf();
  const { pdfUrl, latestSnapshot } = await reports.get();
  expect(pdfUrl).toBe(first.pdfUrl);
  for (const path of [pdfUrl, latestSnapshot.pdfUrl])
    expect((await own.account.http('GET', path)).body).toMatch(/^%PDF/);

  await own.update('Noise', { userStatus: 'false_positive' });
  expect(await reports.get()).toMatchObject({ pdfUrl: null, latestSnapshot });
  expect(await textOf(await reports.pdf())).not.toContain('Noise');
  expect((await api.reports.renderPdf(ids)).pdfUrl).not.toBe(pdfUrl);

  const snapshotPdf = async () =>
    bytesOf(await api.reports.downloadSnapshotPdf({ ...ids, snapshotId: latestSnapshot.id }));
  expect((await snapshotPdf()).equals(before)).toBe(true);
  await platform.sql('reporting', 'TRUNCATE prints');
  expect(await textOf(await snapshotPdf())).toBe(await textOf(before));
});

testWithBrowser('a print survives the death of its browser, which never had the secrets', async () => {
  await own.scan([found('A')]);
  await platform.stopService('reporting');
  await platform.startService('reporting');
  await reports.pdf();
  const pid = (await browserPids()).at(-1);
  expect(await readFile(join(folder, 'env'), 'utf8')).not.toMatch(/SVC_|NODE_OPTIONS/);

  await own.scan([found('B')]);
  process.kill(pid, 'SIGSTOP');
  const rendering = own.account.api.reports.renderPdf(await reports.ids());
  await eventually(async () => {
    expect(await platform.sql('reporting', 'SELECT attempts FROM prints WHERE ended_at IS NULL')).toEqual([
      { attempts: 1 },
    ]);
  });
  process.kill(pid, 'SIGKILL');

  expect(await attemptsAt((await rendering).pdfUrl)).toEqual([{ attempts: 2 }]);
  expect((await browserPids()).at(-2)).toBe(pid);
});

testWithBrowser(
  'the PDF routes share 30 requests a minute, which leaves the other routes alone',
  async () => {
    await own.scan([found('A')]);
    const { reports: api } = own.account.api;
    const ids = await reports.ids();
    await reports.pdf();
    await Promise.all(Array.from({ length: 29 }, () => api.renderPdf(ids)));

    const { latestSnapshotId: snapshotId } = await reports.get();
    for (const call of [
      () => api.renderPdf(ids),
      () => api.downloadPdf(ids),
      () => api.downloadSnapshotPdf({ ...ids, snapshotId }),
    ])
      expect(await refusalOf(call())).toMatchObject({ status: 429, retryAfterSeconds: expect.any(Number) });
  },
);

test('without a browser, a PDF is refused with the cause, and the text is still served', async () => {
  await platform.stopService('reporting');
  await platform.startService('reporting', { SVC_CHROMIUM_PATH: join(folder, 'missing') });
  await own.scan([found('A')]);

  await expectRefusal(reports.pdf(), 503, 'pdf_unavailable');
  expect((await refusalOf(reports.pdf())).message).toContain('Chromium did not start');
  expect(await reports.get()).toMatchObject({ pdfUrl: null, snapshotCount: 1 });
});
