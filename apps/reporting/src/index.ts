export { SETTINGS as reportingSettings, startReporting } from './service.js';
// For the benchmark, which prints the same page without the service.
export { launchBrowser } from './pdf/launch-browser.js';
export { toHtml } from './writers/html.js';
