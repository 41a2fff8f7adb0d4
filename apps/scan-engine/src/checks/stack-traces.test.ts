import { expect, test } from '@jest/globals';
import { scan } from '../test-support/engine.js';
import { pageAt, sightingsOf } from '../test-support/pages.js';
import { html, linksTo, startSite } from '../test-support/site.js';
import { stackTraces } from './stack-traces.js';

const evidenceIn = (body, status) =>
  sightingsOf(stackTraces, pageAt('https://app.example/', body, {}, status))[0]?.evidence;

const NODE_FRAME = '<br> &nbsp;at Layer.handle [as handle_request] (/app/node_modules/express/layer.js:95:5)';
const PHP_NOTICE = '<b>Warning</b>: Undefined variable in <b>/var/www/index.php</b> on line <b>3</b>';

test.each([
  ['Node.js', NODE_FRAME],
  ['Java', String.raw`\n\tat com.shop.Cart.total(Cart.java:42)`],
  ['Python', 'File &quot;/app/views.py&quot;, line 12, in index'],
  ['.NET', String.raw`at Shop.Cart.Total(Int32 id) in C:\src\Shop\Cart.cs:line 42`],
  ['PHP', '#0 /var/www/cart.php(42): total()'],
  ['Ruby', "app/models/cart.rb:42:in 'total'"],
  ['Go', '\t/src/shop/cart.go:42 +0x1d'],
])('recognises %s, and leaves out the message', (platform, frame) => {
  const evidence = evidenceIn(`Could not sign in with hunter2 ${frame}`, 500);
  expect(evidence).toContain(`holds ${platform} debug output`);
  expect(evidence).not.toContain('hunter2');
});

test('takes neither a plain error nor an article for a leak', () => {
  expect(evidenceIn('Something broke at 10:30:45.', 500)).toBeUndefined();
  expect(evidenceIn(`<h1>How to read a trace</h1>${NODE_FRAME}`, 200)).toBeUndefined();
});

test('sees a PHP notice in a page that answers 200', () => {
  expect(evidenceIn(PHP_NOTICE, 200)).toContain('/var/www/index.php');
});

test.each([400, 404, 422, 500])('probes a parameter whose sample value gets a %i', async (status) => {
  const site = await startSite({
    '/': linksTo('/items?sku=1'),
    '/items': ({ url }) => (url.search === '?sku=1' ? html('No', {}, status) : html(NODE_FRAME, {}, 500)),
  });
  expect((await scan(site.url)).ruleIds).toContain('stack-trace');
});
