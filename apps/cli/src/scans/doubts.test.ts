import { expect, it } from '@jest/globals';
import { findDoubt } from './doubts.js';

const scan = { warnings: [{ code: 'login_unconfirmed' }], incomplete: null, preview: false };

it('passes no gate when nothing showed that the login worked, though nothing is open', () => {
  expect(findDoubt({ scan }, [], { failOn: 'high' })).toMatchObject({
    exitCode: 3,
    waysOut: [expect.stringContaining('a check')],
  });
  expect(findDoubt({ scan }, [], {})).toBeUndefined();
});
