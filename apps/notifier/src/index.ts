export { startNotifier } from './service.js';
