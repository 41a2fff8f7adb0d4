export { startFindings } from './service.js';
