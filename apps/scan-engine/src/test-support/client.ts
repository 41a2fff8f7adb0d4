import { policyOfVisibility } from '@sortie/domain';
import { Pacer } from '@sortie/engine-kit';
import { HttpClient, newTally } from '../http/client.js';
import { toPage } from '../http/page.js';

export const clientFor = (scope, { requestMs = 10_000, visibility = 'localhost' } = {}) =>
  new HttpClient({
    scope,
    addresses: policyOfVisibility(visibility),
    limits: { requestMs },
    pacer: new Pacer(1000),
    tally: newTally(),
    read: toPage,
    signal: new AbortController().signal,
  });
