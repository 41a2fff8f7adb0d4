import { expect, test } from '@jest/globals';
import { Sample } from './sample.js';

test('a spare never displaces an item', () => {
  const sample = new Sample(2);
  sample.addSpare('a', 'spare a');
  sample.addSpare('b', 'spare b');
  sample.add('a', 'a');
  expect(sample).toMatchObject({ items: ['a', 'spare b'], isPartial: false });
  sample.add('c', 'c');
  expect(sample).toMatchObject({ items: ['a', 'c'], isPartial: true });
});
