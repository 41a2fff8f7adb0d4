import { BrowserStartError, launchGuardedBrowser } from '@sortie/engine-kit/browser';
import { findBrowser } from '../engines/browser.js';
import type { RunnerSettings } from '../settings/settings.js';
import { type Diagnosis, ok, warning } from './diagnosis.js';

/** Scans go on without a browser, so nothing here is a failure. */
export async function examineBrowser(settings: RunnerSettings): Promise<Diagnosis[]> {
  const inImages = settings.containers ? " An engine's image brings its own." : '';
  if (!settings.usesBrowser) return [ok('browser', 'SVC_RUNNER_BROWSER is off, so scans use none.')];
  const executablePath = findBrowser(settings);
  if (!executablePath)
    return [warning('browser', `No Chromium was found. Install it, or set SVC_CHROMIUM_PATH.${inImages}`)];

  try {
    await (await launchGuardedBrowser({ executablePath, signal: new AbortController().signal })).close();
    return [ok('browser', `${executablePath} starts.`)];
  } catch (error) {
    if (!(error instanceof BrowserStartError)) throw error;
    return [warning('browser', `${executablePath} did not start (${error.message}).`)];
  }
}
