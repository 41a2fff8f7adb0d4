import { containerEngines } from '../containers/container-engines.js';
import type { RunnerSettings } from '../settings/settings.js';
import type { Engines } from './engines.js';
import { processEngines } from './process-engines.js';

export const chooseEngines = ({ containers, engineFiles }: RunnerSettings, runnerToken: string): Engines =>
  containers ? containerEngines(containers, runnerToken) : processEngines(engineFiles);
