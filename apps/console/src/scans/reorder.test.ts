import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { positionsAfterMove } from './reorder';

const at = (positions, severity = 'high') =>
  positions.map((position, index) => ({ id: `${severity}${index}`, severity, position }));

test('a finding takes the place of the one that it is dropped on, upwards or downwards', () => {
  const listed = at([0, 1, 2]);
  const order = (from, to) =>
    positionsAfterMove(listed, listed[from], listed[to]).map(({ findingId }) => findingId);

  expect(order(0, 2)).toEqual(['high1', 'high2', 'high0']);
  expect(order(2, 0)).toEqual(['high2', 'high0', 'high1']);
  expect(order(1, 1)).toEqual(['high0', 'high1', 'high2']);
});

test('any move gives one clear order, disturbs no other finding, and reuses positions that differ', () => {
  const anyPositions = fc.array(fc.nat(30), { minLength: 1 }).map((all) => all.toSorted((a, b) => a - b));
  fc.assert(
    fc.property(anyPositions, fc.nat(), fc.nat(), (before, from, to) => {
      const peers = at(before);
      const [moved, onto] = [peers[from % peers.length], peers[to % peers.length]];
      const after = positionsAfterMove([...at([0, 1], 'critical'), ...peers, ...at([0], 'low')], moved, onto);
      const ids = after.map(({ findingId }) => findingId);
      const positions = after.map(({ position }) => position);

      expect(ids.indexOf(moved.id)).toBe(peers.indexOf(onto));
      expect(ids.filter((id) => id !== moved.id)).toEqual(
        peers.filter((peer) => peer !== moved).map(({ id }) => id),
      );
      expect(positions).toEqual([...new Set(positions)].sort((a, b) => a - b));
      if (new Set(before).size === before.length) expect(positions).toEqual(before);
    }),
    { seed: 1, numRuns: 300 },
  );
});
