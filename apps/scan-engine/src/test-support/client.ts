import { policyOfVisibility } from '@sortie/domain';
import { Pacer } from '@sortie/engine-kit';
import { HttpClient, newTally } from '../http/client.js';
import { toPage } from '../http/page.js';

export const settingsFor = (scope, { requestMs = 10_000, visibility = 'localhost' } = {}) => ({
  scope,
  addresses: policyOfVisibility(visibility),
  limits: { requestMs },
  pacer: new Pacer(1000),
  tally: newTally(),
  read: toPage,
  signal: new AbortController().signal,
});

export const clientFor = (scope, options) => new HttpClient(settingsFor(scope, options));
