import { AsyncLocalStorage } from 'node:async_hooks';

const storage = new AsyncLocalStorage<string | undefined>();

/** Every log line, request and event that `work` causes carries this id. */
export const withRequestId = <Result>(requestId: string | undefined, work: () => Result): Result =>
  storage.run(requestId, work);

export const currentRequestId = (): string | undefined => storage.getStore();
