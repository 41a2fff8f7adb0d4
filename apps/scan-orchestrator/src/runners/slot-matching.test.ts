import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { Seating } from './seating.js';

const RUNNERS = ['a', 'b', 'c', 'd'];

function mostSeated(free, [scan, ...rest]) {
  if (!scan) return 0;
  const taking = (id) => 1 + mostSeated({ ...free, [id]: free[id] - 1 }, rest);
  return Math.max(mostSeated(free, rest), ...scan.filter((id) => free[id] > 0).map(taking));
}

test('seats as many scans as trying every arrangement does, and knows where one more fits', () => {
  const slots = fc.record(Object.fromEntries(RUNNERS.map((id) => [id, fc.nat(2)])));
  fc.assert(
    fc.property(slots, fc.array(fc.shuffledSubarray(RUNNERS), { maxLength: 6 }), (free, waiting) => {
      const seating = new Seating(new Map(Object.entries(free)), waiting);
      const most = mostSeated(free, waiting);

      expect(seating.size).toBe(most);
      expect(RUNNERS.filter((id) => seating.hasRoomOn(id))).toEqual(
        RUNNERS.filter((id) => mostSeated(free, [[id], ...waiting]) > most),
      );
    }),
    { seed: 4, numRuns: 500 },
  );
});
