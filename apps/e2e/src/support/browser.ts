import { rm } from 'node:fs/promises';
import { afterAll, afterEach, expect } from '@jest/globals';
import { findChromium } from '@sortie/local-servers';
import { makeTestFolder } from '@sortie/testing';
import puppeteer from 'puppeteer-core';
import { Tab } from './tab.js';

const ARGUMENTS = [
  // A page that asks another host for something fails its test, and reaches nothing.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-gpu',
  // Each window would otherwise start processes for parts of the browser that no test sees.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,InitialWebUI,SpareRendererForSitePerProcess',
  // Chromium refuses to run its sandbox as root.
  ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
];

/**
 * One Chromium for a file, started when a test first needs it. Returns a function that opens a tab with cookies and
 * storage of its own. Whatever goes wrong in a tab fails the test that opened it.
 */
export function useBrowser(platform) {
  const opened = [];
  let launching;

  afterEach(async () => {
    const tabs = opened.splice(0);
    const problems = tabs.flatMap((tab) => tab.problems());
    for (const { page, downloads } of tabs) {
      await page.browserContext().close();
      await rm(downloads, { recursive: true, force: true });
    }
    expect(problems).toEqual([]);
  });
  afterAll(async () => (await launching)?.close());

  return async () => {
    launching ??= puppeteer.launch({
      executablePath: findChromium(),
      pipe: true,
      args: ARGUMENTS,
      defaultViewport: { width: 1280, height: 900 },
    });
    const downloadPath = await makeTestFolder();
    const context = await (
      await launching
    ).createBrowserContext({ downloadBehavior: { policy: 'allow', downloadPath } });
    const tab = new Tab(await context.newPage(), platform.origin, downloadPath);
    opened.push(tab);
    await tab.prepare();
    return tab;
  };
}
