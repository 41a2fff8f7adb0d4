import { expect, test } from '@jest/globals';
import { bestUpgrade } from './upgrades.js';

const from = (version, ...fixes) => fixes.map((fixedVersion) => ({ version, fixedVersion, count: 1 }));

test.each([
  ['the newest of one branch', from('1.2.0', '1.10.0', '1.9.0', '1.2.1', '1.9.0'), '1.10.0', 4],
  ['one for several versions', [...from('4.1', '4.2', '4.9'), ...from('4.5', '4.9')], '4.9', 3],
  ['no new major version, which may lack a fix', from('5.3.0', '5.3.18', '5.3.32', '6.0.0'), '5.3.32', 2],
  ['the newer of two that close as many', from('5.3.0', '5.3.18', '6.0.0'), '6.0.0', 1],
  [
    "no other distribution's fix",
    [...from('2.31-13', '2.31-13+deb11u3', '2.31-13+deb11u7'), ...from('2.36-9', '2.36-9+deb12u3')],
    '2.31-13+deb11u7',
    2,
  ],
  ['a fix for an unknown version', from(null, '2.0.1', '2.1.0'), '2.1.0', 2],
  [
    'by findings, not by fixes',
    [{ version: '1', fixedVersion: '2', count: 3 }, ...from('1', '3.1', '3.2')],
    '2',
    3,
  ],
])('it chooses %s', (_, fixes, version, closes) => {
  expect(bestUpgrade(fixes)).toEqual({ version, closes });
  expect(bestUpgrade(fixes.toReversed())).toEqual({ version, closes });
});

test('a fix that is no newer than what is installed is no upgrade', () => {
  expect(bestUpgrade(from('3.0.0', '2.9.1', '3.0.0'))).toBeNull();
  expect(bestUpgrade([])).toBeNull();
});
