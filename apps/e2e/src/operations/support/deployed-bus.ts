import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { eventually, makeTestFolder, readStream, startDeployedNats } from '@sortie/testing';

const EXAMPLE = fileURLToPath(
  new URL('../../../../../examples/event-consumer/consumer.mjs', import.meta.url),
);

/**
 * NATS as a deployment runs it. `start` gets the setting that makes each service connect as its own user, and sets up
 * the platform. A subject that the server refuses fails the test.
 */
export function useDeployedNats(start) {
  const nats = {};
  beforeAll(async () => Object.assign(nats, await startDeployedNats()));
  const started = start({ SVC_NATS_URL: (service) => nats.urlOf(service) });
  afterEach(() => expect(nats.takeViolations()).toEqual([]));
  afterAll(() => nats.stop());
  return { nats, ...started };
}

/** Returns a function that runs the example as the read-only user. Runs under one name share a folder. */
export function useExampleConsumer(nats) {
  const started = [];
  let root;
  beforeAll(async () => (root = await makeTestFolder()));
  afterEach(() => Promise.all(started.splice(0).map((consumer) => consumer.stop())));
  afterAll(() => rm(root, { recursive: true }));

  return (name) => {
    const folder = join(root, name);
    const child = spawn(process.execPath, [EXAMPLE, name, folder], {
      env: { NATS_URL: nats.urlOf('consumer') },
    });
    const ended = once(child, 'close');
    let stdout = '';
    child.stdout.setEncoding('utf8').on('data', (text) => (stdout += text));
    child.stderr.resume();

    async function kept() {
      const files = (await readdir(folder)).filter((file) => file.endsWith('.json'));
      return Promise.all(files.map(async (file) => JSON.parse(await readFile(join(folder, file), 'utf8'))));
    }

    const consumer = {
      /** The ids that this run has handled, in order. */
      handled: () => [...stdout.matchAll(/(\S+)\n/g)].map(([, id]) => id),
      /** Waits until it has kept all that the services' stream holds, which must include this scan's end. */
      untilCaughtUp: ({ scanId }) =>
        eventually(async () => {
          const events = (await readStream(nats.urlOf('admin'), 'SORTIE_EVENTS')).map(({ event }) => event);
          expect(events).toContainEqual(
            expect.objectContaining({ type: 'scan.completed', data: expect.objectContaining({ scanId }) }),
          );
          expect(await kept()).toEqual(expect.arrayContaining(events));
          return events;
        }),
      async stop(signal = 'SIGTERM') {
        child.kill(signal);
        return (await ended)[0];
      },
    };
    started.push(consumer);
    return consumer;
  };
}
