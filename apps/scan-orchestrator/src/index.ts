export { engineSetting } from './engines/engine-setting.js';
export { startOrchestrator } from './service.js';
export { orchestratorSettings } from './settings.js';
