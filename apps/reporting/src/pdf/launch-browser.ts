import { findChromium } from '@sortie/local-servers';
import type { Browser } from 'puppeteer-core';

export class NoBrowserError extends Error {
  override readonly name = 'NoBrowserError';
}

const ARGUMENTS = [
  // No name resolves, and no address either. The page's policy and offline mode say the same.
  '--host-resolver-rules=MAP * ~NOTFOUND',
  '--no-proxy-server',
  '--disable-component-update',
  '--disable-gpu',
  // Hinting is for screens, and spaces printed letters unevenly.
  '--font-render-hinting=none',
];

/** The browser handles scanned text, so it gets none of the service's secrets. */
const INHERITED = /^(PATH|HOME|TMPDIR|LANG|LD_LIBRARY_PATH|FONTCONFIG_\w+|XDG_\w+)$/;

export async function launchBrowser(
  chosenPath: string | undefined,
  { sandbox = true } = {},
): Promise<Browser> {
  const executablePath = chosenPath ?? findChromium();
  if (executablePath === undefined) {
    throw new NoBrowserError(
      'PDFs need Chromium where the reporting service runs. Install it, or set SVC_CHROMIUM_PATH.',
    );
  }
  // Loaded late, since many installations print seldom and it is large.
  const { launch } = await import('puppeteer-core');
  return launch({
    executablePath,
    // Over a pipe, it listens on no port, and it ends when this process does.
    pipe: true,
    // Chromium refuses to run its sandbox as root.
    args: sandbox && process.getuid?.() !== 0 ? ARGUMENTS : [...ARGUMENTS, '--no-sandbox'],
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => INHERITED.test(name))),
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  }).catch((error: unknown) => {
    throw new NoBrowserError(
      "Chromium did not start where the reporting service runs. The service's log has the reason.",
      { cause: error },
    );
  });
}
