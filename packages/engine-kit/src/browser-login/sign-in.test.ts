import { expect } from '@jest/globals';
import { senderOf } from '../http/send.js';
import { readTotp } from '../login/one-time-codes.js';
import { LoginSession } from '../login/session.js';
import { throwAwayCertificate } from '../proxy/certificate.js';
import { policyFor, startSite, testWithBrowser as test, useBrowser } from '../test-support/browser.js';
import { signInWith } from './sign-in.js';

const PASSWORD = 'Wd5-hY82-kq';
const TOKEN = 'b6Rt30PzLc97Xe';

const browser = useBrowser();

async function open(site, recipe, more = {}, settings = {}) {
  const rules = { ...policyFor(site.url), signal: new AbortController().signal };
  const credentials = {
    ...{ label: 'ada', origin: site.url, headers: {}, query: {}, allowUntrustedCertificate: false },
    ...{ secrets: [PASSWORD], ...more },
    browserSignIn: { url: site.url, steps: [], username: 'ada', password: PASSWORD, ...recipe },
  };
  const byBrowser = signInWith(await browser(), { ...rules, ...settings });
  const session = new LoginSession(credentials, senderOf(rules), () => undefined, byBrowser);
  await session.open();
  return session.credentials;
}

test('it follows a link to a popup, through a shadow root and a box for each digit, and destroys nothing', async () => {
  const provider = await startSite({
    '/': `<div id=host></div><form action=/news method=post><input type=email><button>Subscribe</button></form>
      <script>
        const root = host.attachShadow({ mode: 'open' });
        root.innerHTML = '<input name=user><input type=password><button>Log in</button>';
        root.querySelector('button').onclick = async () => {
          await fetch('/password', { method: 'POST', body: [...root.querySelectorAll('input')].map((i) => i.value) });
          location = '/second';
        };
      </script>`,
    '/second': `<h1>Two-factor check</h1>${'<input maxlength=1>'.repeat(6)}
      <script>
        const boxes = [...document.querySelectorAll('input')];
        oninput = async ({ target }) => {
          if (target !== boxes[5]) return target.nextSibling.focus();
          await fetch('/code', { method: 'POST', body: boxes.map((box) => box.value).join('') });
          opener.postMessage('${TOKEN}', '*');
          close();
        };
      </script>`,
  });
  const site = await startSite({
    '/': `<button onclick="window.open('${provider.url}')">Sign in</button>
      <script>
        onmessage = ({ data }) => {
          sessionStorage.pass = data;
          fetch('/drafts', { method: 'DELETE' }).catch(() => {});
          fetch('/me', { headers: { 'x-pass': data } });
        };
      </script>`,
    '/me': (response) => response.writeHead(response.req.headers['x-pass'] === TOKEN ? 200 : 401).end(),
  });

  const totp = readTotp('MZSXE3TMMVQWMLLUMVQS243UME').url;
  expect(await open(site, { totp }, { externalHosts: [provider.host] })).toMatchObject({
    headers: { 'x-pass': TOKEN },
    storage: { local: {}, session: { pass: TOKEN } },
    check: { url: `${site.url}/me` },
    secrets: [PASSWORD, TOKEN],
  });
  expect(provider.requests.filter(({ method }) => method === 'POST')).toMatchObject([
    { url: '/password', body: `ada,${PASSWORD}` },
    { url: '/code', body: expect.stringMatching(/^\d{6}$/) },
  ]);
  expect(site.log).not.toContain('DELETE /drafts');
});

test('a provider whose certificate is not trusted gets no request', async () => {
  const provider = await startSite({ '/': '<input type=password>' }, await throwAwayCertificate('localhost'));
  const opening = open(await startSite(), { url: provider.url }, { externalHosts: [provider.host] });
  await expect(opening).rejects.toThrow(`${provider.host}'s certificate is not trusted`);
  expect(provider.requests).toEqual([]);
});

const FORM =
  '<form method=post action=/answer><input name=user><input name=pass type=password><button>Log in</button></form>';
const page = (markup, headers) => (response) =>
  response.writeHead(200, { 'content-type': 'text/html', ...headers }).end(markup);
const leadsTo = (location) => (response) =>
  response.writeHead(303, { location, 'set-cookie': `pending=${TOKEN}` }).end();
const needs = (cookie, markup) => (response) =>
  response.req.headers.cookie?.includes(cookie) ? page(markup)(response) : response.writeHead(403).end();
/** Every visitor gets a cookie with the form. */
const startApp = (routes, markup = FORM) =>
  startSite({ '/': page(markup, { 'set-cookie': 'visit=g7Hs20KdQp41' }), ...routes });

test.each([
  [
    'a page that any visitor with a cookie gets',
    { '/answer': leadsTo('/start'), '/start': needs('visit', '<button hidden>Log out</button>No luck.') },
    `<button hidden>Log out</button>${FORM}`,
    'at /start: nothing shows that it worked',
  ],
  [
    'a page that asks for consent',
    { '/answer': leadsTo('/consent'), '/consent': needs('pending', '<a href=/bye>Log out</a>') },
    FORM,
    'at /consent: the page shows an error, or asks for something more',
  ],
  [
    'a form that stays beside a hidden way out',
    { '/answer': `<button hidden>Log out</button>${FORM}` },
    FORM,
    'the form is still shown',
  ],
])('%s does not pass for a session', async (_, routes, markup, reason) => {
  const site = await startApp(routes, markup);
  await expect(open(site)).rejects.toThrow(reason);
  expect(site.log.filter((line) => line.startsWith('POST'))).toEqual(['POST /answer']);
});

test("the target's own form does not get the password of a provider that is slow to appear", async () => {
  const provider = await startSite({ '/': FORM });
  const leave = `setTimeout(() => (location = '${provider.url}'), 1500)`;
  const site = await startApp({}, `${FORM}<button onclick="${leave}">Company account</button>`);
  const steps = [{ action: 'click', subject: 'Company account' }];
  await expect(open(site, { steps }, { externalHosts: [provider.host] })).rejects.toThrow(
    'did not come back',
  );
  expect([site, provider].map(({ log }) => log.includes('POST /answer'))).toEqual([false, true]);
});

test('a provider that is not listed gets nothing, and its password goes nowhere else', async () => {
  const provider = await startSite({ '/': FORM });
  const site = await startApp({}, `${FORM}<a href="${provider.url}">Company account</a>`);
  const steps = [{ action: 'click', subject: 'Company account' }];
  await expect(open(site, { steps })).rejects.toThrow(`${provider.url} was not reached`);
  expect([provider.log, site.log.includes('POST /answer')]).toEqual([[], false]);
});

test('a check that any visitor with a cookie passes is refused', async () => {
  const site = await startApp({ '/answer': 'No luck.', '/news': needs('visit', 'News') });
  await expect(open(site, {}, { check: { url: `${site.url}/news` } })).rejects.toThrow('proves nothing');
});

test('a failure shows no secret, in its message or its screenshot', async () => {
  const site = await startSite({
    '/': '<input id=key oninput="said.textContent = value; history.pushState(0, 0, value + `/s/${crypto.randomUUID()}`)"><p id=said>',
  });
  const pictures = [];
  for (const value of ['wrong-horse', 'quite-another-one']) {
    const steps = [
      { action: 'fill', subject: 'key', value },
      { action: 'waitFor', subject: value },
      { action: 'fill', subject: '#said', value },
    ];
    const onScreenshot = (png) => pictures.push(Buffer.from(png));
    await expect(open(site, { steps }, { secrets: [value] }, { onScreenshot })).rejects.toThrow(
      'step 3, fill "#said" at /[redacted]/s/[redacted]: that is no field to type in',
    );
  }
  // The page repeats what was typed, so the two would differ if either showed.
  expect(pictures[0].equals(pictures[1])).toBe(true);
});
