import { Mutex } from 'async-mutex';
import { throwAwayCertificate } from '../proxy/certificate.js';
import { type Chromium, PROXY_HOST, startChromium } from './chromium.js';
import type { BrowserSettings, GuardedBrowser } from './policy.js';
import { openTab, type Tab } from './tab.js';

/** A Chromium that reaches nothing but through its tabs' guards. Throws a `BrowserStartError` if it does not start. */
export async function launchGuardedBrowser({
  executablePath,
  signal,
}: BrowserSettings): Promise<GuardedBrowser> {
  const closing = new AbortController();
  const stopped = AbortSignal.any([signal, closing.signal]);
  const certificate = await throwAwayCertificate(PROXY_HOST);
  const tabs: Tab[] = [];
  const starting = new Mutex();
  let running: Chromium | undefined;

  /** Started again if a page has brought the whole of it down. */
  const chromium = () =>
    starting.runExclusive(async () => {
      stopped.throwIfAborted();
      if (running?.browser.connected) return running;
      await running?.stop();
      running = await startChromium(executablePath, certificate.cert, stopped);
      return running;
    });

  async function close(): Promise<void> {
    signal.removeEventListener('abort', onAbort);
    closing.abort(signal.reason ?? new Error('The browser is closed.'));
    await Promise.all([starting.runExclusive(() => running?.stop()), ...tabs.map((tab) => tab.close())]);
  }
  const onAbort = () => void close();

  await chromium();
  signal.addEventListener('abort', onAbort);
  if (signal.aborted) await close();
  signal.throwIfAborted();

  return {
    close,
    async openTab(policy) {
      const tab = await openTab(policy, { chromium, certificate, signal: stopped });
      tabs.push(tab);
      if (stopped.aborted) await tab.close();
      stopped.throwIfAborted();
      return tab;
    },
  };
}
