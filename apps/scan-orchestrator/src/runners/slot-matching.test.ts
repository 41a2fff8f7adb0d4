import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SlotMatching } from './slot-matching.js';

const RUNNERS = ['a', 'b', 'c', 'd'];

function mostMatched(free, [scan, ...rest]) {
  if (!scan) return 0;
  const taking = (id) => 1 + mostMatched({ ...free, [id]: free[id] - 1 }, rest);
  return Math.max(mostMatched(free, rest), ...scan.filter((id) => free[id] > 0).map(taking));
}

test('matches as many scans as trying every arrangement does, and knows where one more fits', () => {
  const slots = fc.record(Object.fromEntries(RUNNERS.map((id) => [id, fc.nat(2)])));
  fc.assert(
    fc.property(slots, fc.array(fc.shuffledSubarray(RUNNERS), { maxLength: 6 }), (free, waiting) => {
      const matching = new SlotMatching(new Map(Object.entries(free)), waiting);
      const most = mostMatched(free, waiting);

      expect(matching.size).toBe(most);
      expect(RUNNERS.filter((id) => matching.hasRoomOn(id))).toEqual(
        RUNNERS.filter((id) => mostMatched(free, [[id], ...waiting]) > most),
      );
    }),
    { seed: 4, numRuns: 500 },
  );
});
