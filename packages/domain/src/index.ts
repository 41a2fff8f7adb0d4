export * from './address.js';
export * from './cvss.js';
export * from './host-pattern.js';
export * from './route.js';
export * from './scope.js';
export * from './severity.js';
export * from './target-url.js';
export * from './text.js';
