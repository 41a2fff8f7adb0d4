export { type Client, type ClientOptions, createClient } from './client.js';
export { ApiError, ConnectionError, isRefusal, isTransient } from './errors.js';
export { collect, eachItem } from './paging.js';
export { PendingError } from './pending.js';
export { toApiBase, toHttpRequest } from './request.js';
export type { CallOptions } from './send.js';
export type { StreamOptions } from './stream.js';
