import { expect } from '@jest/globals';

/** What a browser would keep from the reply to a sign-in, and send with each request. */
export function sessionFrom(platform, reply) {
  expect(reply.status).toBe(201);
  const [cookie, ...attributes] = reply.headers.get('set-cookie').split('; ');
  const { session, csrfToken } = reply.body;
  const headers = { cookie, 'x-csrf-token': csrfToken };
  return {
    ...session,
    cookie,
    attributes,
    csrfToken,
    headers,
    http: (method, path, options = {}) =>
      platform.http(method, path, { ...options, headers: { ...headers, ...options.headers } }),
  };
}

export const signIn = async (platform, apiKey, headers) =>
  sessionFrom(
    platform,
    await platform.http('POST', '/v1/session', { headers: { 'x-api-key': apiKey, ...headers } }),
  );

export const redeem = (platform, code, options) =>
  platform.http('POST', '/v1/session/redeem', { body: { code }, ...options });
