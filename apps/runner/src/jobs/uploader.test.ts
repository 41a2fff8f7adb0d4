import { setImmediate as turn } from 'node:timers/promises';
import { MAX_BATCH_EVENTS } from '@sortie/contracts';
import { expect, it } from '@jest/globals';
import { Uploader } from './uploader.js';

it('holds a producer back while the server is slow, and loses nothing', async () => {
  const total = MAX_BATCH_EVENTS * 3;
  const uploader = new Uploader();
  const { signal } = new AbortController();

  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  let received = 0;
  const uploading = uploader.run(async ({ events }) => {
    await answered;
    received += events.length;
  }, 5000);

  let produced = 0;
  const producing = (async () => {
    for (; produced < total; produced++) await uploader.add({ type: 'progress', percent: 1 }, signal);
    uploader.close();
  })();

  await turn();
  // One batch in flight, and one waiting.
  expect(produced).toBeLessThanOrEqual(MAX_BATCH_EVENTS * 2);

  answer();
  await Promise.all([producing, uploading]);
  expect(received).toBe(total);
});
