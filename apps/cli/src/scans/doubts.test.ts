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

it('passes no gate when active testing was asked for and not done', () => {
  const readOnly = { ...scan, warnings: [{ code: 'active_testing_refused' }] };
  expect(findDoubt({ scan: readOnly }, [], { failOn: 'high' })).toMatchObject({
    exitCode: 3,
    waysOut: expect.arrayContaining([expect.stringContaining('SVC_RUNNER_ACTIVE_TESTING=allow')]),
  });
});
