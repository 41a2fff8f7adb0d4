export * from './bus-observer.js';
export * from './clock.js';
export * from './conda-programs.js';
export * from './eventually.js';
export * from './log-capture.js';
export * from './pdf.js';
export * from './public-data.js';
export * from './servers.js';
export { makeTestFolder, removeAbandonedFolders } from './test-folders.js';
