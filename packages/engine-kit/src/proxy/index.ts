export * from './certificate.js';
export { headersToSend } from './headers.js';
export * from './limits.js';
export * from './messages.js';
export * from './server.js';
export * from './upstream.js';
