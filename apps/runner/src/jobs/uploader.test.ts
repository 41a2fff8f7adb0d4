import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MAX_BATCH_EVENTS } from '@sortie/contracts';
import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { JobSpool } from '../spool/job-spool.js';
import { eventually } from '../test-support/processes.js';
import { Uploader } from './uploader.js';

const TOTAL = MAX_BATCH_EVENTS * 3;
const { signal } = new AbortController();

let spool;
beforeEach(async () => (spool = new JobSpool(await mkdtemp(join(tmpdir(), 'sortie-uploader-test-')))));
afterEach(() => rm(spool.directory, { recursive: true }));

/** An engine that writes as fast as it is let, and a server that answers only when told to. */
function startUpload() {
  const uploader = new Uploader(spool);
  const upload = { produced: 0, received: [] };
  const answered = new Promise((resolve) => (upload.answer = resolve));
  upload.delivered = uploader.run(async ({ events }) => {
    await answered;
    upload.received.push(...events.map(({ content }) => Number(content)));
  }, 5000);
  upload.spooled = (async () => {
    for (; upload.produced < TOTAL; upload.produced++) {
      await uploader.add({ type: 'message', content: String(upload.produced) }, signal);
    }
    return uploader.close();
  })();
  return upload;
}

it('puts events on disk while the server is silent, and then sends each once, in order', async () => {
  const upload = startUpload();
  expect(await upload.spooled).toBe(true);
  const files = await readdir(spool.directory);
  expect(files.length).toBeGreaterThanOrEqual(3);

  upload.answer();
  await upload.delivered;
  expect(upload.received).toEqual(Array.from({ length: TOTAL }, (_, index) => index));
  expect(await readdir(spool.directory)).toEqual([files.at(-1)]);
});

it('holds the engine back once the spool is full, and loses nothing', async () => {
  jest.spyOn(spool, 'isFull', 'get').mockImplementation(() => spool.hasBacklog);
  const upload = startUpload();

  // One batch on disk, and one waiting.
  await eventually(() => spool.hasBacklog && upload.produced >= MAX_BATCH_EVENTS);
  expect(upload.produced).toBeLessThan(MAX_BATCH_EVENTS * 2);
  expect(await readdir(spool.directory)).toEqual(['1.json']);

  upload.answer();
  await upload.delivered;
  expect(upload.received).toHaveLength(TOTAL);
});

it('names a disk that fails, and does not keep the engine waiting', async () => {
  jest.spyOn(spool, 'append').mockRejectedValue(new Error('ENOSPC'));
  const upload = startUpload();

  await expect(upload.delivered).rejects.toThrow(/could not spool.*ENOSPC/);
  expect(await upload.spooled).toBe(false);
});
