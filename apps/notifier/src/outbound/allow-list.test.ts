import { expect, test } from '@jest/globals';
import { addressFitsPolicy } from '@sortie/domain';
import { allowListSetting, policyFor } from './allow-list.js';

// The guard as a pure function: nothing here resolves a name or opens a connection.

const mayConnect = (setting, url, address) =>
  addressFitsPolicy(address, policyFor(new URL(url), allowListSetting.parse(setting)));

test.each([
  ['93.184.216.34', true],
  ['2606:4700::1111', true],
  ...['127.0.0.1', '::1', '::ffff:127.0.0.1', '0.0.0.0', '10.1.2.3', '172.16.0.1', '192.168.1.1'].map(
    (each) => [each, false],
  ),
  ...[
    '100.64.0.1',
    'fd12::1',
    '169.254.169.254',
    'fe80::1',
    '224.0.0.1',
    '64:ff9b::a00:1',
    '2002:a00:1::',
  ].map((each) => [each, false]),
])('with no list, whether a name may lead to %s is %s', (address, allowed) => {
  expect(mayConnect(undefined, 'https://hooks.example/', address)).toBe(allowed);
});

test.each([
  ['10.1.0.0/16', 'https://any.example', '10.1.2.3', true],
  ['10.1.0.0/16', 'https://any.example', '10.2.0.1', false],
  ['10.1.0.0/16', 'https://any.example', '93.184.216.34', true],
  ['10.0.0.1, ::1', 'https://localhost', '::1', true],
  ['127.0.0.1', 'https://localhost', '127.0.0.2', false],
  ['Chat.Corp', 'https://chat.corp:8065', '10.9.9.9', true],
  ['chat.corp', 'https://chat.corp.evil.example', '10.9.9.9', false],
  ['chat.corp:8065', 'https://chat.corp', '10.9.9.9', false],
  ['a.example *.corp.example', 'https://jira.corp.example', '192.168.0.1', true],
  ['chat.corp, 0.0.0.0/0', 'https://chat.corp', '169.254.169.254', false],
  ['fd00::/8', 'https://any.example', 'fd00:ec2::254', false],
])('with "%s", whether %s may lead to %s is %s', (setting, url, address, allowed) => {
  expect(mayConnect(setting, url, address)).toBe(allowed);
});

test.each(['https://chat.corp', '10/8', '10.0.0.0/33', '*'])(
  'the setting refuses %s by its place',
  (entry) => {
    expect(allowListSetting.safeParse(`a.example,${entry}`).error.issues[0].message).toContain('entry 2');
  },
);
