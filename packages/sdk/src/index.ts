export { type Client, type ClientOptions, createClient } from './client.js';
export { ApiError, ConnectionError, isRefusal, isTransient, PendingError } from './errors.js';
export { collect, eachItem } from './paging.js';
export { toApiBase, toHttpRequest } from './request.js';
export { retryUntilAborted } from './retry.js';
export type { CallOptions } from './send.js';
export type { StreamOptions } from './stream.js';
