import { policyOfVisibility } from '@sortie/domain';
import { HttpClient } from '../http/client.js';

export const clientFor = (scope, { requestMs = 10_000, visibility = 'localhost' } = {}) =>
  new HttpClient({
    scope,
    addresses: policyOfVisibility(visibility),
    limits: { requestsPerSecond: 1000, requestMs },
    signal: new AbortController().signal,
  });
