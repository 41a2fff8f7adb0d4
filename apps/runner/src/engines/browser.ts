import { findChromium } from '@sortie/local-servers';
import type { RunnerSettings } from '../settings/settings.js';

/** Looked for each time, so that one which is installed later needs no restart. */
export const findBrowser = ({ usesBrowser }: Pick<RunnerSettings, 'usesBrowser'>): string | undefined =>
  usesBrowser ? findChromium() : undefined;
