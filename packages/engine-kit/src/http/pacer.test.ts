import { beforeEach, expect, test } from '@jest/globals';
import { Pacer } from './pacer.js';

let now;

beforeEach(() => {
  now = 0;
});

const clock = {
  now: () => now,
  sleep: async (ms) => void (now += ms),
};

async function timesOfTurns(pacer, count) {
  const times = [];
  while (times.length < count) {
    await pacer.waitForTurn(new AbortController().signal);
    times.push(now);
  }
  return times;
}

test('spaces requests evenly, and saves up no burst while idle', async () => {
  const pacer = new Pacer(10, clock);
  expect(await timesOfTurns(pacer, 3)).toEqual([0, 100, 200]);
  now = 5000;
  expect(await timesOfTurns(pacer, 2)).toEqual([5000, 5100]);
});

test('backs off with a pause of at most a minute, and then half the rate', async () => {
  const pacer = new Pacer(10, clock);
  pacer.backOff(3_600_000);
  expect(await timesOfTurns(pacer, 2)).toEqual([60_000, 60_200]);
});

test('halves the rate once for requests that were refused together', async () => {
  const pacer = new Pacer(10, clock);
  pacer.backOff(0);
  pacer.backOff(0);
  expect(await timesOfTurns(pacer, 2)).toEqual([0, 200]);
});

test('never speeds up by backing off', async () => {
  const pacer = new Pacer(0.5, clock);
  pacer.backOff(0);
  expect(await timesOfTurns(pacer, 2)).toEqual([0, 2000]);
});
