export * from './address-guard.js';
export * from './download.js';
export * from './exchange.js';
export * from './read-reply.js';
export * from './retry-after.js';
