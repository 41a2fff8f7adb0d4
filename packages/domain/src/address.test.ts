import { expect, test } from '@jest/globals';
import { addressFitsPolicy, policyOfVisibility, VISIBILITIES, visibilityOfHost } from './address.js';

const PRIVATE = ['staging_preview', 'private_internal', 'partner_client'];

test.each([
  ['127.0.0.1', ['localhost']],
  ['[::1]', ['localhost']],
  ['::ffff:127.0.0.1', ['localhost']],
  ['10.0.0.5', PRIVATE],
  ['100.64.0.1', PRIVATE],
  ['fd12::1', PRIVATE],
  ['93.184.216.34', ['public', 'staging_preview', 'partner_client']],
  ['169.254.169.254', []],
  ['::ffff:169.254.169.254', []],
  ['fe80::1', []],
  ['fd00:ec2::254', []],
  ['0.0.0.0', []],
  ['224.0.0.1', []],
  ['example.com', []],
])('%s fits %j', (address, visibilities) => {
  expect(
    VISIBILITIES.filter((visibility) => addressFitsPolicy(address, policyOfVisibility(visibility))),
  ).toEqual(visibilities);
});

test.each([
  ['localhost', 'localhost'],
  ['shop.localhost', 'localhost'],
  ['localhost.example.com', 'public'],
  ['wiki', 'private_internal'],
  ['wiki.corp', 'private_internal'],
  ['api.svc.cluster.local', 'private_internal'],
  ['192.168.1.1', 'private_internal'],
  ['93.184.216.34', 'public'],
])('%s looks %s', (hostname, visibility) => {
  expect(visibilityOfHost(hostname)).toBe(visibility);
});
