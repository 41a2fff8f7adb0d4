import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { file, html, linksTo, startSite } from '../test-support/site.js';

const exposures = ({ findings }) =>
  findings
    .filter(({ ruleId }) => /^exposed-|^directory-/.test(ruleId))
    .map(({ affectedUrl, severity }) => `${new URL(affectedUrl).pathname} ${severity}`);

test.each([
  ['one page', html('<title>Shop</title><script>\nAPI_KEY="public"\n</script>')],
  ['an echo', ({ url }) => file('application/json', JSON.stringify({ version: 3, path: url.pathname }))],
  ['text that reads like settings', ({ url }) => file('text/plain', `STATUS=ok\nKEY=${url.pathname}`)],
  ['an archive', file('application/gzip', gzipSync('anything'))],
])('finds nothing on a site that answers 200 with %s to everything', async (_, reply) => {
  const site = await startSite({ '/': linksTo('/a/index.php'), '*': reply });
  expect(exposures(await scan(site.url))).toEqual([]);
});

test('tells real files from a catch-all page by their content, and records none of their values', async () => {
  const site = await startSite({
    '*': linksTo('/blog/index.php'),
    '/.env': file('text/plain', '# Public\r\nSITE_NAME=hunter2\r\nCOLOUR=hunter2\r\n'),
    '/blog/.env': html(
      'export SIGNING_KEY="hunter2\nhunter2=\n"\nPEM=-----BEGIN KEY-----\nhunter2==\n-----END KEY-----',
    ),
    '/blog/.git/HEAD': file('text/plain', `${'a1'.repeat(20)}\n`),
    '/blog/index.php~': file('text/plain', '<?php $password = "hunter2";'),
    '/backup.zip': file('application/zip', `PK\x03\x04${'hunter2'.repeat(500_000)}`),
  });
  const result = await scan(site.url);

  expect(exposures(result)).toEqual([
    '/.env medium',
    '/blog/.env critical',
    '/blog/.git/HEAD high',
    '/backup.zip high',
    '/blog/index.php~ high',
  ]);
  expect(result.stdout).not.toContain('hunter2');
});

test.each([
  ['backticks', 'KEY=`\naHVudGVyMg=\nhunter2=hunter2\n`'],
  ['a space before the quote', 'KEY = "\nhunter2=hunter2\n"'],
  ['an escaped quote', 'KEY="a\\"\nhunter2=hunter2\n"'],
  ['triple quotes', 'KEY="""\nhunter2=hunter2\n"""'],
  ['a continued line', 'KEY=a\\\nhunter2=hunter2'],
  ['a heredoc', 'KEY=<<END\nhunter2=hunter2\nEND'],
  ['nothing', 'KEY=abcd\nhunter2=='],
])('shows no line of a value that is held together by %s', async (_, setting) => {
  const body = `APP=shop\nNAME="A shop"\n${setting}\nA_B=1\nC_D=2\n`;
  const site = await startSite({ '/': html('Hello'), '/.env': file('text/plain', body) });
  const { findingsOf, stdout } = await scan(site.url);

  expect(findingsOf('exposed-env-file')[0].evidence).toContain('APP=********\nNAME=********\nKEY=********');
  expect(stdout).not.toMatch(/hunter2|aHVudGVyMg/);
});
