import type { BrowserSettings, GuardedBrowser } from './policy.js';

export type { CDPSession, Cookie, ElementHandle, Frame, HTTPResponse, Page } from 'puppeteer-core';
export * from './policy.js';

/** A Chromium that reaches nothing but through its tabs' guards. Throws a `BrowserStartError` if it does not start. */
export async function launchGuardedBrowser(settings: BrowserSettings): Promise<GuardedBrowser> {
  // Loaded late, since it is large and many runs need no browser.
  const { startBrowser } = await import('./browser.js');
  return startBrowser(settings);
}
