import { expect, test } from '@jest/globals';
import { compareVersions } from './versions.js';

test.each([
  ['1.2', '1.2.1', '1.9.0', 'v1.10.0', '2.0.0-beta.2', '2.0.0-beta.10', '2.0.0-rc1', '2.0.0'],
  ['1.1.1', '1.1.1a', '1.1.1k-r0', '1.1.1k-r10', '1.1.1n'],
  ['2.3~rc1', '2.3', '2.3-1', '2.3-1+deb12u2', '2.3-1+deb12u10', '1:0.9'],
  ['4.2rc1', '4.2', '4.2.post1'],
])('%s comes first in its list', (...versions) => {
  expect(versions.toReversed().sort(compareVersions)).toEqual(versions);
});
