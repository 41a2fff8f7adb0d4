import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { expect } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { throwAwayCertificate } from '../proxy/certificate.js';
import { startSite, testWithBrowser as test, useTabs } from '../test-support/browser.js';

const openTab = useTabs();
const holds = (list, wanted) => eventually(() => expect(list).toEqual(expect.arrayContaining(wanted)));

test('a server that is not the target gets nothing, however a page reaches for it', async () => {
  const other = await startSite();
  const datagrams = [];
  const stun = createSocket('udp4', (message) => datagrams.push(message)).unref();
  await once(stun.bind(0, '127.0.0.1'), 'listening');
  const udp = `127.0.0.1:${stun.address().port}`;
  const site = await startSite({
    '/': `
      <link rel=preconnect href=${other.url}><link rel=dns-prefetch href=${other.url}>
      <link rel=prefetch href=${other.url}/prefetch><link rel=stylesheet href=${other.url}/style>
      <script type=speculationrules>{"prefetch": [{"urls": ["${other.url}/guess"]}], "prerender": [{"urls": ["${other.url}/guess"]}]}</script>
      <iframe src=${other.url}/frame></iframe><img src=https://${other.host}/image><img src=/moved>
      <a id=link href=${other.url}/link>Away</a><a id=popup href=${other.url}/popup target=_blank>Beside</a>
      <a id=download href=/file download>Keep</a>
      <script>
        new WebSocket('ws://${other.host}/socket');
        new WebSocket('wss://${other.host}/secure-socket');
        new EventSource('${other.url}/events');
        navigator.sendBeacon('${other.url}/beacon', 'x');
        new Worker('/worker.js');
        new SharedWorker('/shared.js');
        navigator.serviceWorker.register('/service.js');
        const transport = new WebTransport('https://${udp}/').ready.catch(() => {});
        const peer = new RTCPeerConnection({ iceServers: [
          { urls: 'stun:${udp}' },
          { urls: ['turn:${udp}', 'turn:${other.host}?transport=tcp'], username: 'a', credential: 'b' },
        ] });
        peer.createDataChannel('');
        peer.setLocalDescription();
      </script>`,
    '/worker.js': `fetch('${other.url}/from-worker')`,
    '/shared.js': `fetch('${other.url}/from-shared-worker')`,
    '/service.js': `fetch('${other.url}/from-service-worker')`,
    '/moved': (response) => response.writeHead(302, { location: `${other.url}/redirected` }).end(),
    '/file': (response) => response.writeHead(302, { location: `${other.url}/download` }).end(),
  });
  const popups = [];
  const { tab, visit, refused } = await openTab(site, { onPopup: (url) => popups.push(url.pathname) });

  const paths = 'prefetch style frame image redirected link download socket secure-socket events';
  const fromWorkers = ['from-worker', 'from-shared-worker', 'from-service-worker'];
  const { value } = await visit('/', async (page) => {
    for (const id of ['link', 'download', 'popup']) {
      await page.evaluate(`document.getElementById('${id}').click()`);
      await tab.idle();
    }
    const reads = [...paths.split(' '), ...fromWorkers].map((path) => `host GET /${path}`);
    await holds(refused, [...reads, 'host POST /beacon']);
    await page.evaluate('transport');
    return page.url();
  });

  expect(value).toBe(`${site.url}/`);
  expect(popups).toEqual(['/popup']);
  expect([other.connections, datagrams]).toEqual([0, []]);
  stun.close();
});

const WRITING_PAGE = `
  <form method=post action=/form><input name=title value=Hello></form>
  <script>
    const post = (url, body) => fetch(url, { method: 'POST', body: JSON.stringify(body) }).catch(() => {});
    post('/graphql', { query: '{ notes { id } }' });
    post('/graphql', { query: 'mutation { addNote }' });
    fetch('/note', { method: 'DELETE' }).catch(() => {});
    fetch('/note?_method=PUT').catch(() => {});
    fetch('/admin/users').catch(() => {});
    fetch('/elsewhere').catch(() => {});
    const socket = new WebSocket(location.origin.replace('http', 'ws') + '/live', ['chat']);
    socket.onmessage = ({ data }) => socket.send('after ' + data + ' by ' + socket.protocol);
  </script>`;

test('by default the target gets only reads within its rules, and each write is recorded once', async () => {
  const site = await startSite({ '/': WRITING_PAGE });
  const writes = [];
  const { visit, refused } = await openTab(site, {
    excludePaths: ['/admin'],
    allows: ({ url }) => !['/elsewhere', '/favicon.ico'].includes(url.pathname),
    allowsWrite: ({ kind, body }) => void writes.push(`${kind} ${body}`),
  });

  await visit('/', async (page) => {
    await eventually(() => expect([writes.length, site.log.length]).toEqual([4, 3]));
    await page.evaluate('document.forms[0].submit()');
    await holds(refused, ['write POST /form', 'excluded GET /admin/users', 'scope GET /elsewhere']);
  });

  expect(site.log.sort()).toEqual(['GET /', 'POST /graphql', 'SOCKET /live']);
  expect(site.requests.find(({ url }) => url === '/graphql').body).toBe('{"query":"{ notes { id } }"}');
  expect(writes.sort()).toEqual([
    'document title=Hello',
    'message after welcome by chat',
    'other ',
    'other ',
    'other {"query":"mutation { addNote }"}',
  ]);
});

test('over HTTPS, allowed writes are sent, each in its turn, but only to a server that is trusted', async () => {
  const site = await startSite({ '/': WRITING_PAGE }, await throwAwayCertificate('127.0.0.1'));
  const failures = [];
  const wary = await openTab(site, { onFailure: (_, { code }) => failures.push(code) });
  await wary.tab.use((page) => page.goto(site.url).catch(() => undefined));
  expect([failures, site.log]).toEqual([['DEPTH_ZERO_SELF_SIGNED_CERT'], []]);

  let turns = 0;
  const pacer = { waitForTurn: async () => void turns++ };
  const { visit } = await openTab(site, { allowUntrustedCertificate: true, allowsWrite: () => true, pacer });
  await visit('/', () => holds(site.log, ['DELETE /note', 'MESSAGE after welcome by chat']));
  expect(turns).toBeGreaterThanOrEqual(site.log.length);
});

const TOKEN = 'Zq81mVx04LpT7bKd93Rw';

test('the target gets the credentials, and a listed host only reads without them', async () => {
  const cdn = await startSite({ '/library.js': 'document.title = "loaded"' });
  const site = await startSite({
    '/': `<meta name=referrer content=unsafe-url><script>document.cookie = 'theme=dark'</script><script src=${cdn.url}/library.js></script>
      <script>
        fetch('/api');
        fetch('${cdn.url}/collect', { method: 'POST', body: 'x' }).catch(() => {});
        fetch('${cdn.url}/unwanted').catch(() => {});
        new Image().src = '${cdn.url}/pixel?t=${TOKEN}';
      </script>`,
  });
  const headers = { cookie: `sid=${TOKEN}`, 'x-key': 'k' };
  const credentials = () => ({ origin: site.url, headers, query: { key: 'q' }, secrets: [TOKEN] });
  const heard = [];
  const onReply = ({ url, headers: sent }, { status }) =>
    heard.push([url.href, sent.cookie, status].join(' '));
  const allows = ({ url }) => url.pathname !== '/unwanted';
  const { visit, refused } = await openTab(site, { externalHosts: [cdn.host], credentials, allows, onReply });

  const { value } = await visit('/?key=q', async (page) => {
    await holds(refused, ['write POST /collect', 'secret GET /pixel', 'scope GET /unwanted']);
    await holds(heard, [`${site.url}/api theme=dark 200`]);
    return page.title();
  });

  expect(value).toBe('loaded');
  expect(site.requests.find(({ url }) => url === '/api?key=q').headers).toMatchObject({
    cookie: `sid=${TOKEN}; theme=dark`,
    'x-key': 'k',
    'user-agent': expect.stringMatching(/^Sortie/),
  });
  expect(cdn.log).toEqual(['GET /library.js']);
  expect(cdn.requests[0].headers.referer).toBe(`${site.url}/`);
  expect(Object.keys(cdn.requests[0].headers).filter((name) => /cookie|key|proxy/.test(name))).toEqual([]);
});

test("a sign-in may post to a listed host, which keeps its own cookies and gets none of the target's", async () => {
  const withCookie = (cookie, markup) => (response) =>
    response.writeHead(200, { 'set-cookie': cookie, 'content-type': 'text/html' }).end(markup);
  const provider = await startSite({
    '/': withCookie(
      'own=1',
      '<form method=post action=/in></form><script>document.forms[0].submit()</script>',
    ),
  });
  const site = await startSite({
    '/': withCookie(
      'app=1',
      `<script>document.cookie = 'token=2'</script><iframe src=${provider.url}></iframe>`,
    ),
  });
  const { visit } = await openTab(site, { externalHosts: [provider.host], isSignIn: true });

  await visit('/', () => holds(provider.log, ['POST /in']));

  expect(provider.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, 'own=1']);
});

test("a listed host's address is checked, and a site under any name may be answered without the network", async () => {
  const cdn = await startSite();
  const markup = `<script src=${cdn.url}/library.js></script><script>new WebSocket('ws://${cdn.host}/live')</script>`;
  const kinds = [];
  const answer = ({ isExternal, kind }) => {
    kinds.push(kind);
    const headers = new Headers({ 'content-type': 'text/html' });
    return isExternal ? undefined : { status: 200, headers, body: Buffer.from(markup), isWhole: true };
  };
  const policy = { externalHosts: [cdn.host], addresses: { classes: [], ranges: [] }, answer };
  const { visit, refused } = await openTab({ url: 'http://app.test' }, policy);

  await visit('/', () => holds(refused, ['address GET /library.js', 'address GET /live']));

  expect(kinds.slice(0, 2)).toEqual(['document', 'script']);
  expect(cdn.connections).toBe(0);
});

test('dialogs are declined, a page that opens them without end is given up, and the next one works', async () => {
  const site = await startSite({
    '/asks': `<script>document.title = confirm('Sure?'); onbeforeunload = () => 'Stay'</script>`,
    '/nags': '<script>for (;;) alert(1)</script>',
  });
  const { visit } = await openTab(site);

  expect([await visit('/asks'), await visit('/nags'), await visit('/asks')]).toEqual([
    { value: 'false' },
    { loss: 'dialogs' },
    { value: 'false' },
  ]);
});

test('a reply that asks for a password, or a page that fails, does not spoil the next', async () => {
  const asking = (status, header) => (response) =>
    response.writeHead(status, { [header]: 'Basic realm=a' }).end('No');
  const site = await startSite({
    '/proxy': asking(407, 'proxy-authenticate'),
    '/basic': asking(401, 'www-authenticate'),
    '/empty': (response) => response.writeHead(500).end(),
    '/calm': '<title>Calm</title>',
  });
  const { tab, visit } = await openTab(site);

  for (const path of ['/proxy', '/basic', '/empty']) {
    await tab.use((page) => page.goto(site.url + path).catch(() => undefined));
    expect([path, await visit('/calm')]).toEqual([path, { value: 'Calm' }]);
  }
});

test('a callback that throws fails the use, and nothing more is sent', async () => {
  const site = await startSite({ '/': '<img src=/image>' });
  const { visit } = await openTab(site, {
    onReply() {
      throw new Error('The disk is full.');
    },
  });

  await expect(visit('/')).rejects.toThrow('The disk is full.');
  expect(site.log).toEqual(['GET /']);
});
