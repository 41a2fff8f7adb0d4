import { expect } from '@jest/globals';
import { eventually } from '@sortie/testing';
import { useBrowser } from './browser.js';
import { signIn } from '@sortie/harness/browser-session';

/** For a test of many pages or steps, on a machine that is busy with other tests. */
export const LONG_TEST_MS = 240_000;

/** Ways to open the console, each in a browser of its own. */
export function useConsole(platform) {
  const newTab = useBrowser(platform);

  async function signedOut(path = '/') {
    const tab = await newTab();
    await tab.open(path);
    return tab;
  }

  /** Given the two halves of a session, which spares it the two loads of signing in. */
  async function signedIn({ apiKey }, path) {
    const [tab, { cookie, csrfToken }] = await Promise.all([newTab(), signIn(platform, apiKey)]);
    const [name, value] = cookie.split('=');
    await tab.page.browserContext().setCookie({ name, value, domain: '127.0.0.1', httpOnly: true });
    const { identifier } = await tab.page.evaluateOnNewDocument(
      (token) => localStorage.setItem('sortie.csrfToken', token),
      csrfToken,
    );
    await tab.open(path);
    await tab.page.removeScriptToEvaluateOnNewDocument(identifier);
    await tab.find('navigation', 'Main');
    return tab;
  }

  return { signedOut, signedIn };
}

export async function submitKey(tab, apiKey) {
  await tab.fill('API key', apiKey);
  await tab.click('Sign in');
}

/** Waits for what a click has asked of the API. */
export const until = (read, expected) => eventually(async () => expect(await read()).toMatchObject(expected));
