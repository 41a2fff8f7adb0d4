export { main } from './main.js';
export { startService } from './platform/start-service.js';
