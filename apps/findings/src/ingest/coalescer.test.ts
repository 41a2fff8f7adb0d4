import { expect, test } from '@jest/globals';
import { Coalescer } from './coalescer.js';

test('calls that arrive during a run become one more run, and other keys are not held up', async () => {
  const coalescer = new Coalescer();
  const runs = [];
  const run = (key) => coalescer.run(key, async () => void runs.push(key));

  await Promise.all([run('a'), run('a'), run('a'), run('b')]);
  expect(runs).toEqual(['a', 'b', 'a']);
});

test('the first call answers for a failure of the extra run, and the key is free afterwards', async () => {
  const coalescer = new Coalescer();
  let runs = 0;
  const failSecond = async () => {
    if (++runs === 2) throw new Error('Away');
  };

  const results = await Promise.allSettled([coalescer.run('a', failSecond), coalescer.run('a', failSecond)]);
  expect(results.map(({ status }) => status)).toEqual(['rejected', 'fulfilled']);
  await coalescer.run('a', failSecond);
  expect(runs).toBe(3);
});
