export { startReporting } from './service.js';
// For the benchmark, which prints the same page without the service.
export { launchBrowser } from './printing/launch-browser.js';
export { toHtml } from './writing/html.js';
