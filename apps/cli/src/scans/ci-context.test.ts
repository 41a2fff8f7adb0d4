import { expect, it } from '@jest/globals';
import { contextOf } from './ci-context.js';

it.each([
  [{}, {}, undefined],
  [{}, { GITHUB_HEAD_REF: '', GITHUB_REF_NAME: 'main', GITHUB_SHA: 'a' }, { branch: 'main', commit: 'a' }],
  [{}, { GITHUB_HEAD_REF: 'fix', GITHUB_REF_NAME: '7/merge' }, { branch: 'fix' }],
  [{}, { GIT_COMMIT: 'a' }, { commit: 'a' }],
  [{ commit: 'b' }, { CI_COMMIT_REF_NAME: 'main', CI_COMMIT_SHA: 'a' }, { branch: 'main', commit: 'b' }],
  [{}, { GITHUB_REF_NAME: 'x'.repeat(250) }, { branch: expect.stringMatching(/^x{199}…$/) }],
])('reads the flags %j before the variables (%#)', (flags, env, context) => {
  expect(contextOf(flags, env)).toEqual(context);
});
