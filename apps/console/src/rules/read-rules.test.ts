import { expect, test } from '@jest/globals';
import { ruleChanges } from '@sortie/contracts';
import { formWith } from '../test-support/form';
import { toLocalInput } from '../ui/form-values';
import { readRules } from './read-rules';

function read(fields, { windows = [], before = {} } = {}) {
  const named = Object.entries(fields).map(([name, value]) => [`rules.${name}`, value]);
  return readRules(formWith(Object.fromEntries(named)), windows, before);
}

test('an empty form removes every rule that the API knows', () => {
  expect(read({})).toEqual(Object.fromEntries(Object.keys(ruleChanges.shape).map((rule) => [rule, null])));
});

test('each field gives its rule in the type that the API takes', () => {
  const windows = [{ start: '22:00', end: '06:00' }];
  const fields = {
    seedUrls: '/a?of=1,2\n/b',
    excludePaths: '/x,y',
    previewHosts: 'a.example, b.example',
    openApiUrl: '/openapi.json',
    maxRequestsPerSecond: '0.5',
    maxMinutes: '20',
    externalHosts: 'cdn.example',
    activeTesting: 'on',
    requireLogin: 'on',
    'authorization.by': 'Ada',
  };

  expect(ruleChanges.parse(read(fields, { windows }))).toEqual({
    seedUrls: ['/a?of=1,2', '/b'],
    excludePaths: ['/x,y'],
    previewHosts: ['a.example', 'b.example'],
    openApiUrl: '/openapi.json',
    maxRequestsPerSecond: 0.5,
    maxMinutes: 20,
    externalHosts: ['cdn.example'],
    activeTesting: true,
    requireLogin: true,
    testingWindows: windows,
    authorization: { by: 'Ada' },
  });
});

test('a limit of zero or an authorization by nobody is sent to be refused, and never taken for no rule', () => {
  expect(read({ maxMinutes: '0', 'authorization.reference': 'SEC-1' })).toMatchObject({
    maxMinutes: 0,
    authorization: { by: '', reference: 'SEC-1' },
  });
});

test('an expiry keeps its seconds unless it is changed or cleared', () => {
  const expiresAt = '2030-01-01T10:20:30.400Z';
  const before = { authorization: { by: 'Ada', expiresAt } };
  const expiryFor = (typed) =>
    read({ 'authorization.by': 'Ada', 'authorization.expiresAt': typed }, { before }).authorization.expiresAt;

  expect(expiryFor(toLocalInput(expiresAt))).toBe(expiresAt);
  expect(expiryFor('2031-02-03T04:05')).toBe(new Date(2031, 1, 3, 4, 5).toISOString());
  expect(expiryFor('')).toBeUndefined();
});
