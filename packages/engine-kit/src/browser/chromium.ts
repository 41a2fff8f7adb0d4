import { hash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { messageOf, toPlainLine } from '@sortie/domain';
import type { Browser } from 'puppeteer-core';
import { z } from 'zod';
import { dismissWatchdog, startWatchdog } from '../processes/watchdog.js';
import { MemoryWatch } from './memory-watch.js';
import { BrowserStartError } from './policy.js';

/** The only name that Chromium can resolve. */
export const PROXY_HOST = 'guard.sortie.invalid';

const DISABLED_FEATURES = [
  // These would change or hold back a request before the guard had judged it.
  'HttpsUpgrades',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsFirstModeIncognito',
  'LocalNetworkAccessChecks',
  // A page's own discoveries and lookups, which use no proxy.
  'WebRtcHideLocalIpsWithMdns',
  'DialMediaRouteProvider',
  // Calls to Google, which would pass for the page's.
  'AutofillServerCommunication',
  'NetworkTimeServiceQuerying',
  // Each costs a process, or keeps a page that has been left.
  'BackForwardCache',
  'ProactivelySwapBrowsingInstance',
  'SpareRendererForSitePerProcess',
  'Prerender2',
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'InitialWebUI',
  // These double the work of each navigation.
  'RenderDocument',
  'PaintHolding',
];

const ARGUMENTS = [
  // Addresses fail as names do, so whatever goes round a proxy reaches nothing.
  `--host-resolver-rules=MAP ${PROXY_HOST} 127.0.0.1, MAP * ~NOTFOUND`,
  // Chromium's own calls belong to no tab, and get a proxy that does not exist.
  '--proxy-server=http://nowhere.invalid',
  '--proxy-bypass-list=<-loopback>',
  '--disable-quic',
  '--webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--force-webrtc-ip-handling-policy=disable_non_proxied_udp',
  '--deny-permission-prompts',
  '--no-startup-window',
  '--disable-component-update',
  '--disable-domain-reliability',
  '--disable-gpu',
  '--disable-software-rasterizer',
  '--js-flags=--max-old-space-size=512',
  `--disable-features=${DISABLED_FEATURES.join(',')}`,
];

/** Puppeteer's defaults that would let a page flood the browser. */
const UNWANTED_DEFAULTS = ['--disable-popup-blocking', '--disable-ipc-flooding-protection'];

/** The browser runs the target's scripts, so it gets none of this process's secrets. */
const INHERITED = /^(LANG|TZ|LD_LIBRARY_PATH|FONTCONFIG_\w+)$/;

/** Chromium makes a socket two levels down, and a socket's whole path has room for about 100 bytes. */
const MAX_TEMPORARY_PATH_BYTES = 35;
const MAX_REASON_LENGTH = 300;
const START_SECONDS = 60;

export interface Chromium {
  browser: Browser;
  memory: MemoryWatch;
  /** Kills it, and resolves once its files are gone. */
  stop: () => Promise<void>;
}

/** `certificate` is the proxies', and is trusted for every host. */
export async function startChromium(
  executablePath: string,
  certificate: string,
  signal: AbortSignal,
): Promise<Chromium> {
  const { launch } = await import('puppeteer-core');
  const { directory, env } = await makeHome().catch((error: unknown) => {
    throw startErrorOf(error);
  });
  const remove = () => rm(directory, { recursive: true, force: true, maxRetries: 5 });

  // Puppeteer's own limit does not hold over a pipe.
  const tooSlow = new AbortController();
  const giveUp = setTimeout(() => tooSlow.abort(), START_SECONDS * 1000);
  const browser = await launch({
    executablePath,
    // Over a pipe, it listens on no port.
    pipe: true,
    waitForInitialPage: false,
    args: [...ARGUMENTS, trustIn(certificate), ...(canUseSandbox() ? [] : ['--no-sandbox'])],
    ignoreDefaultArgs: UNWANTED_DEFAULTS,
    userDataDir: join(directory, 'profile'),
    defaultViewport: { width: 1280, height: 900 },
    downloadBehavior: { policy: 'deny' },
    env,
    signal: AbortSignal.any([signal, tooSlow.signal]),
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  })
    .finally(() => clearTimeout(giveUp))
    .catch(async (error: unknown) => {
      await remove();
      signal.throwIfAborted();
      throw tooSlow.signal.aborted
        ? new BrowserStartError(`it was not ready after ${START_SECONDS} seconds`)
        : startErrorOf(error);
    });

  const child = browser.process();
  if (child?.pid === undefined) throw new BrowserStartError('it has no process');
  // It leads a group of its own, which the end of the engine's group would miss.
  const { pid: groupId } = child;
  const watchdog = startWatchdog(groupId, { directory, env });
  const memory = new MemoryWatch(browser);

  async function stop(): Promise<void> {
    memory.stop();
    if (child?.exitCode === null && child.signalCode === null) {
      const exited = once(child, 'exit');
      process.kill(-groupId, 'SIGKILL');
      await exited;
    }
    await remove();
    await dismissWatchdog(watchdog);
  }
  let stopping: Promise<void> | undefined;
  return { browser, memory, stop: () => (stopping ??= stop()) };
}

/** Puppeteer keeps Chromium's own output to itself, so of an exit only the likeliest cause can be named. */
export function startErrorOf(cause: unknown): BrowserStartError {
  const reason = toPlainLine(messageOf(cause)).slice(0, MAX_REASON_LENGTH).replace(/\.$/, '');
  if (!reason.endsWith('Target closed')) return new BrowserStartError(reason, { cause });
  const advice = canUseSandbox() ? '; if its sandbox cannot start here, set SVC_CHROMIUM_SANDBOX=off' : '';
  return new BrowserStartError(`it exited${advice}`, { cause });
}

/** A folder that only this user can read, and an environment that keeps Chromium's files in it. */
async function makeHome() {
  const parent = Buffer.byteLength(tmpdir()) <= MAX_TEMPORARY_PATH_BYTES ? tmpdir() : '/tmp';
  const directory = await mkdtemp(join(parent, 'sortie-browser-'));
  const inherited = Object.entries(process.env).filter(([name]) => INHERITED.test(name));
  const PATH = [await hideOpeners(directory), process.env.PATH ?? '/usr/bin:/bin'].join(delimiter);
  return { directory, env: { ...Object.fromEntries(inherited), PATH, HOME: directory, TMPDIR: directory } };
}

/** Chromium hands a `mailto:` link to a program of the desktop without asking. Gives a folder where those do nothing. */
async function hideOpeners(directory: string): Promise<string> {
  const folder = join(directory, 'bin');
  await mkdir(folder);
  const doesNothing = existsSync('/usr/bin/true') ? '/usr/bin/true' : '/bin/true';
  for (const name of ['xdg-email', 'xdg-open']) await symlink(doesNothing, join(folder, name));
  return folder;
}

/** Chromium refuses to run its sandbox as root, and a container may not let it. */
const canUseSandbox = (): boolean =>
  process.getuid?.() !== 0 && z.stringbool().catch(true).parse(process.env.SVC_CHROMIUM_SANDBOX?.trim());

function trustIn(certificate: string): string {
  const key = new X509Certificate(certificate).publicKey.export({ type: 'spki', format: 'der' });
  return `--ignore-certificate-errors-spki-list=${hash('sha256', key, 'base64')}`;
}
