import { expect, test } from '@jest/globals';
import { HOST_ANCHOR } from '@sortie/domain';
import { toFinding } from '../store/to-finding.js';
import { isOnTarget } from './worker.js';

test.each([
  ['http://localhost:3000', 'http://localhost:3000/a', true],
  ['http://localhost:3000', '/a', true],
  ['http://localhost:3000', 'localhost', true],
  ['http://localhost:3000', 'localhost:3000/a', true],
  ['http://localhost:3000', 'http://localhost:4000/a', false],
  ['http://localhost:3000', 'localhost:4000', false],
  ['http://localhost:3000', 'http://localhost/a', false],
  ['https://app.example', 'http://app.example/a', true],
  ['http://app.example', 'app.example:443', true],
  ['https://app.example', 'http://app.example:443/', true],
  ['https://app.example:8443', 'app.example/a?at=10:30', true],
  ['https://app.example', 'https://app.example:8443/', false],
  ['https://app.example', 'shop.example', false],
])('for the target %s, a result at %s is on it: %s', (scanUrl, affectedUrl, expected) => {
  const finding = toFinding({ title: 'A', severity: 'low', affectedUrl }, { engine: 'import', scanUrl }, '');
  expect(isOnTarget(finding, new URL(scanUrl))).toBe(expected);
});

test.each([
  ['https://app.example', '192.0.2.1:22', ['app.example:22'], true],
  ['https://app.example', '192.0.2.1', ['app.example'], true],
  ['http://[2001:db8::1]:3000', '[2001:db8::1]:53/udp', [], true],
  ['http://[2001:db8::1]:3000', '[2001:db8::1]', [], true],
  ['https://app.example', '192.0.2.1:443', ['shop.example:443'], false],
])(
  "for the target %s, a host's result at %s, or %j, is on it: %s",
  (scanUrl, affectedUrl, locations, expected) => {
    const result = {
      title: 'A',
      severity: 'low',
      scope: 'site',
      anchor: HOST_ANCHOR,
      affectedUrl,
      locations,
    };
    expect(isOnTarget(toFinding(result, { engine: 'import', scanUrl }, ''), new URL(scanUrl))).toBe(expected);
  },
);
