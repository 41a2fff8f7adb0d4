import { expect, test } from '@jest/globals';
import { aFinding } from '../test-support/outlines.js';
import { groupByNode, nodeOf, worstNodes } from './nodes.js';

test.each([
  ['https://app.example', 'app.example/'],
  ['https://app.example/', 'app.example/'],
  ['http://app.example/admin', 'app.example/admin'],
  ['https://app.example:8443/admin/users/{id}', 'app.example:8443/admin'],
  ['https://[::1]:3000/a/b', '[::1]:3000/a'],
  ['not an address', undefined],
  [null, undefined],
])('%s is in the node %s', (route, node) => {
  expect(nodeOf({ route })).toBe(node);
});

const at = (path, fields) => aFinding(path, { route: `https://a/${path}`, ...fields });
const worst = (...findings) => worstNodes(groupByNode(findings));

test('the 20 worst nodes are chosen by their open findings, worst severity first', () => {
  const lows = Array.from({ length: 25 }, (_, index) => at(`low${index + 10}`, { severity: 'low' }));
  const nodes = worst(
    ...lows,
    at('fixed', { severity: 'critical', userStatus: 'fixed' }),
    at('one-high', { severity: 'high' }),
    ...[1, 2].map((page) => at(`two-high/${page}`, { severity: 'high' })),
    at('critical', { severity: 'critical' }),
  );
  expect(nodes.slice(0, 4)).toEqual(['a/critical', 'a/two-high', 'a/one-high', 'a/low10']);
  expect([nodes.length, nodes.at(-1)]).toEqual([20, 'a/low26']);
});

test('one node alone gets no report, and false positives make no node', () => {
  expect(worst(at('a/1'), at('a/2'), at('b', { userStatus: 'false_positive' }))).toEqual([]);
  expect(worst(at('a'), at('b', { userStatus: 'fixed' }))).toEqual(['a/a', 'a/b']);
});
