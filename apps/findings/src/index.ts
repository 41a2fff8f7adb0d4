export { startFindings } from './service.js';
export { findingsSettings } from './settings.js';
