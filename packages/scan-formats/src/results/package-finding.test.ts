import { expect, test } from '@jest/globals';
import { fixesIn, packageFinding } from './package-finding.js';

const finding = (fields) => packageFinding({ id: 'CVE-2030-1', name: 'menu', version: '2.1', ...fields });

test('its one CVE names a finding, and none of several does', () => {
  const id = 'GHSA-aaaa-bbbb-cccc';
  expect(finding({ id, aliases: ['cve-2030-1'] }).vulnerabilityIds).toEqual(['CVE-2030-1', id]);
  expect(finding({ id, aliases: ['CVE-2030-1', 'CVE-2030-2'] }).ruleId).toBe(id);
});

test('the fix is the smallest upgrade, or the newest where the version is unknown', () => {
  const fixedVersions = fixesIn('>=3.0.1, ~> 2.10 || ^1.9, <4');
  expect(finding({ fixedVersions })).toMatchObject({
    component: { fixedVersion: '2.10' },
    remediation: 'Upgrade menu to 2.10.\n\nOther release branches are fixed in 1.9, 3.0.1.',
  });
  expect(finding({ fixedVersions, version: undefined }).component.fixedVersion).toBe('3.0.1');
});

test.each([
  [{ purl: 'pkg:deb/debian/menu@2.1', ecosystem: 'other' }, 'deb'],
  [{ purl: 'not a purl', ecosystem: 'Debian:12' }, 'deb'],
  [{ path: 'web/yarn.lock' }, 'npm'],
  [{ path: 'lib/menu.jar' }, 'maven'],
  [{}, undefined],
])('the ecosystem of %j is %s', (fields, ecosystem) => {
  expect(finding(fields).component.ecosystem).toBe(ecosystem);
});

test("an image's system package and its library of the same name stay apart", () => {
  const system = finding({ image: 'shop:1', ecosystem: 'deb', path: '/usr/share/doc/menu/copyright' });
  const library = finding({ image: 'shop:1', path: 'app/node_modules/menu/package.json' });
  expect([system, library]).toMatchObject([
    { url: 'shop', anchor: 'menu' },
    { url: 'shop', anchor: 'npm/menu' },
  ]);
});

test('they stay apart with no path too', () => {
  const purls = ['pkg:deb/debian/menu', 'pkg:npm/menu', 'pkg:pypi/menu'];
  for (const image of ['shop:1', undefined]) {
    expect(purls.map((purl) => finding({ image, purl }).anchor)).toEqual(['menu', 'npm/menu', 'pypi/menu']);
  }
});

test('a long run of spaces among the fixes takes no time', () => {
  expect(fixesIn(`1.2,${' '.repeat(1_000_000)}!, >= 2`)).toEqual(['1.2', '2']);
});
