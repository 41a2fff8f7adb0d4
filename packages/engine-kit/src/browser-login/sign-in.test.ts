import { expect } from '@jest/globals';
import { findChromium } from '@sortie/local-servers';
import { senderOf } from '../http/send.js';
import { readTotp } from '../login/one-time-codes.js';
import { LoginSession } from '../login/session.js';
import { throwAwayCertificate } from '../proxy/certificate.js';
import { policyFor, startSite, testWithBrowser as test } from '../test-support/browser.js';
import { browserSignInOf } from './sign-in.js';

const PASSWORD = 'Wd5-hY82-kq';
const TOKEN = 'b6Rt30PzLc97Xe';

async function open(site, recipe, more = {}) {
  const rules = { ...policyFor(site.url), signal: new AbortController().signal };
  const credentials = {
    ...{ label: 'ada', origin: site.url, headers: {}, query: {}, allowUntrustedCertificate: false },
    ...{ secrets: [PASSWORD], ...more },
    browserSignIn: { url: site.url, steps: [], username: 'ada', password: PASSWORD, ...recipe },
  };
  const byBrowser = browserSignInOf({ ...rules, executablePath: findChromium(), where: 'runner' });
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

test('a page that refuses the password without showing the form again does not pass for a session', async () => {
  const site = await startSite({
    '/': (response) =>
      response
        .writeHead(200, { 'content-type': 'text/html', 'set-cookie': `sid=${TOKEN}` })
        .end(
          '<form method=post action=/no><input name=user><input name=pass type=password><input type=submit></form>',
        ),
    '/no': 'That is not the password of ada.',
  });
  await expect(open(site)).rejects.toThrow('confirming the session at /no: nothing shows that it worked');
  expect(site.log.filter((line) => line.startsWith('POST'))).toEqual(['POST /no']);
});
