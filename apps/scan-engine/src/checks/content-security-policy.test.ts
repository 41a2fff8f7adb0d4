import { expect, test } from '@jest/globals';
import { pageAt, ruleIdsOf } from '../test-support/pages.js';
import { contentSecurityPolicy } from './content-security-policy.js';

const STRICT =
  "script-src 'nonce-abcdefgh1234' 'strict-dynamic' 'unsafe-inline' https:; object-src 'none'; base-uri 'none'";

test.each([
  [{ 'content-type': 'application/json' }, '{}', []],
  [{ 'content-security-policy': "default-src 'self'" }, '', []],
  [{ 'content-security-policy': STRICT }, '', []],
  [{ 'content-security-policy': "frame-ancestors 'none', default-src 'self'" }, '', []],
  [{}, `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`, []],
  [{ 'content-security-policy': 'default-src *' }, '', ['weak-csp']],
  [{ 'content-security-policy-report-only': "default-src 'self'" }, '', ['missing-csp']],
])('%j with the body %j gives %j', (headers, body, expected) => {
  expect(ruleIdsOf(contentSecurityPolicy, pageAt('https://app.example/', body, headers))).toEqual(expected);
});
