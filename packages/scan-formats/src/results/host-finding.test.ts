import { expect, test } from '@jest/globals';
import { identify } from '@sortie/domain';
import { fitAnchor } from './anchors.js';
import { hostFinding } from './host-finding.js';

function locationOf(endpoint) {
  const { url, scope, anchor } = hostFinding(endpoint, 'line 1');
  const source = { engine: 'import', scanUrl: 'https://shop.test/' };
  return identify({ title: 'A', affectedUrl: url, scope, anchor }, source).location;
}

test.each([
  ['192.0.2.1', '80', 'tcp', '192.0.2.1:80'],
  ['192.0.2.1', '443', 'TCP', '192.0.2.1:443'],
  ['192.0.2.1', '443', 'UDP', '192.0.2.1:443/udp'],
  ['192.0.2.1', '443/udp', undefined, '192.0.2.1:443/udp'],
  ['192.0.2.1', '443.0', 'https', '192.0.2.1:443'],
  ['192.0.2.1', '0', 'udp', '192.0.2.1'],
  ['192.0.2.1', 'general/tcp', undefined, '192.0.2.1'],
  ['2001:DB8:0:0:0:0:0:1', '22', 'tcp', '[2001:db8::1]:22'],
  ['[2001:db8::1]', undefined, undefined, '[2001:db8::1]'],
  ['fe80::1%eth0', '22', 'tcp', '[fe80::1%eth0]:22'],
  ['Shop.Test.', '22', 'tcp', 'shop.test:22'],
  ['https://shop.test/', '443', 'tcp', 'shop.test:443'],
])('%s with the port %s on %s is at %s', (address, port, protocol, location) => {
  expect(locationOf({ address, port, protocol })).toBe(location);
});

test("a host's names are further locations, and no part of its identity", () => {
  const endpoint = { address: '192.0.2.1', port: '22' };
  const names = ['Shop.test', 'shop.test.', '192.0.2.1', undefined];
  expect(hostFinding({ ...endpoint, names }, 'line 1')).toEqual({
    ...hostFinding(endpoint, 'line 1'),
    locations: ['shop.test:22'],
  });
});

test.each(['65536', '-1', 'ssh'])('refuses the port %s', (port) => {
  expect(() => hostFinding({ address: 'a', port }, 'line 7')).toThrow('At line 7, a port is not a number');
});

test.each(['x'.repeat(300), 'Ensure password=hunter2hunter2'])(
  "a detail that is hashed is still a host's (%#)",
  (detail) => {
    const { anchor } = hostFinding({ address: 'a' }, 'line 1', detail);
    expect(fitAnchor(anchor)).toMatch(/^network-host\/[\da-f]{32}$/);
  },
);
