// What `@jest/globals` is outside Jest's loader. Modules are shared by a worker's test files, so none can be mocked.
import { ModernFakeTimers } from '@jest/fake-timers';
import { ModuleMocker } from 'jest-mock';

export const { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it, test } =
  /** @type {typeof import('@jest/globals')} */ (/** @type {unknown} */ (globalThis));

const mocks = new ModuleMocker(globalThis);
const config = /** @type {never} */ ({ fakeTimers: {} });
const timers = new ModernFakeTimers({ global: globalThis, config });

export const jest = {
  fn: mocks.fn.bind(mocks),
  spyOn: mocks.spyOn.bind(mocks),
  replaceProperty: mocks.replaceProperty.bind(mocks),
  restoreAllMocks: mocks.restoreAllMocks.bind(mocks),
  useFakeTimers: timers.useFakeTimers.bind(timers),
  useRealTimers: timers.useRealTimers.bind(timers),
  runAllTimersAsync: timers.runAllTimersAsync.bind(timers),
};
