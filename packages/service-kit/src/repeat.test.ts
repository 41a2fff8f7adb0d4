import { expect, test } from '@jest/globals';
import { untilNextTick } from './repeat.js';

test.each([
  { period: 2, uptime: 10.25, pause: 1.75 },
  { period: 2, uptime: 11.5, pause: 0.5 },
  { period: 2, uptime: 12, pause: 2 },
  { period: 600, uptime: 3, pause: 597 },
])('a loop of $period s that ends its work at $uptime s waits $pause s', ({ period, uptime, pause }) => {
  expect(untilNextTick(period, uptime)).toBe(pause);
});
