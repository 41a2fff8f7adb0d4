import { containerEngines } from '../containers/container-engines.js';
import type { RunnerSettings } from '../settings/settings.js';
import type { Engines } from './engines.js';
import { processEngines } from './process-engines.js';

export const chooseEngines = (settings: RunnerSettings, runnerToken: string): Engines =>
  settings.containers
    ? containerEngines({ ...settings.containers, usesBrowser: settings.usesBrowser }, runnerToken)
    : processEngines(settings);
