import { expect, test } from '@jest/globals';
import { pastOf } from './past.js';

const day = (number) => `2030-01-${number}T00:00:00.000Z`;

test('merged results were found with the first, and decided with the last', () => {
  const [before, after] = [
    { text: 'Before', at: day(12) },
    { text: 'After', at: day(18) },
  ];
  const histories = [
    {
      firstSeenAt: day(12),
      dueAt: day(25),
      decidedAt: day(16),
      decidedBy: 'last',
      notes: [after, { text: 'Undated' }],
    },
    { firstSeenAt: day(11), dueAt: day(28), decidedAt: day(14), notes: [before, after] },
  ];
  expect(pastOf(histories, day(20))).toEqual({
    firstSeenAt: day(11),
    dueAt: day(25),
    decidedAt: day(16),
    decidedBy: 'last',
    earlierNotes: [before],
    laterNotes: [after, { text: 'Undated' }],
  });
});

test('nothing happened in the future, or before the finding was found', () => {
  expect(pastOf([{ firstSeenAt: day(21), decidedAt: day(22) }], day(20))).toEqual({
    earlierNotes: [],
    laterNotes: [],
  });
  expect(pastOf([{ firstSeenAt: day(15), decidedAt: day(11) }], day(20)).decidedAt).toBe(day(15));
});
