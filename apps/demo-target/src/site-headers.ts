import type { Visit } from './route.js';

/** `.invalid` never resolves, so a browser that opens the demo contacts nobody. */
export const WIDGET_ORIGIN = 'https://cdn.tea-reviews.invalid';

export const SOUND_CSP = `default-src 'self'; script-src 'self' ${WIDGET_ORIGIN}; object-src 'none'; base-uri 'none'`;

/** The headers of every reply, unless its route says otherwise. */
export function siteHeaders({ url, has }: Visit): Record<string, string> {
  const wantsHsts = url.protocol === 'https:' && !has('missing-hsts');
  return {
    server: has('version-banner') ? 'Kettle/2.4.1' : 'Kettle',
    'referrer-policy': has('unsafe-referrer-policy') ? 'unsafe-url' : 'same-origin',
    ...(!has('missing-csp') && { 'content-security-policy': SOUND_CSP }),
    ...(!has('missing-frame-protection') && { 'x-frame-options': 'DENY' }),
    ...(!has('missing-nosniff') && { 'x-content-type-options': 'nosniff' }),
    ...(wantsHsts && { 'strict-transport-security': 'max-age=31536000' }),
  };
}
