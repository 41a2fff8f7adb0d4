export { startOrchestrator } from './service.js';
