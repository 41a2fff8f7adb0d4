export { keyIdOf, SEALED_COUNTS_SQL } from './secrets/keyring.js';
export { startNotifier } from './service.js';
export { keySettings, notifierSettings } from './settings.js';
