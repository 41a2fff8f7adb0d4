// Puppeteer, ws and selfsigned are imported where they are used, since they are large and many runs need no
// browser. Importing this folder late instead would keep a bundler from pruning the packages that it uses.
export type { CDPSession, Cookie, ElementHandle, Frame, HTTPResponse, Page } from 'puppeteer-core';
export { launchGuardedBrowser } from './browser.js';
export * from './policy.js';
