import { expect, test } from '@jest/globals';
import { SERVICE_NAMES } from '@sortie/contracts';
import { planReplicas } from './replicas.js';

test('the first set has the plain names, and every listener has a port of its own', () => {
  const replicas = planReplicas({ SVC_METRICS_PORT: '9464' }, 2);
  const gateways = replicas.filter(({ service }) => service === 'gateway');

  expect(replicas.map(({ name }) => name)).toEqual([
    ...SERVICE_NAMES,
    ...SERVICE_NAMES.map((name) => `${name}-2`),
  ]);
  expect(gateways.map(({ env }) => env.SVC_PORT)).toEqual(['8080', '8081']);
  expect(replicas.map(({ env }) => Number(env.SVC_METRICS_PORT))).toEqual(
    replicas.map((_, index) => 9464 + index),
  );
});

test('no private port is opened unasked', () => {
  expect(planReplicas({}, 1).filter(({ env }) => 'SVC_METRICS_PORT' in env)).toEqual([]);
});

test.each([
  [{ SVC_PORT: '65535' }, 'SVC_PORT must be a whole number from 1 to 65534'],
  [{ SVC_METRICS_PORT: '65530' }, 'SVC_METRICS_PORT must be a whole number from 1 to 65522'],
])('a first port that leaves no room for the rest is refused: %j', (env, message) => {
  expect(() => planReplicas(env, 2)).toThrow(message);
});
