import { z } from 'zod';
import { messageReply, text, timestamp } from '../fields.js';
import { CSRF_HEADER, session } from '../resources/session.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'gateway', access: 'read' } as const;

const signedIn = z.object({
  session,
  csrfToken: z
    .string()
    .describe(`Shown once. Send it as \`${CSRF_HEADER}\` with the cookie, on every request.`),
});

export const sessions = defineRoutes('sessions', shared, {
  create: {
    method: 'POST',
    path: '/session',
    summary: 'Exchange an API key for a session cookie',
    description:
      "The session has the key's scopes. It lasts 12 hours, or until the key expires or is revoked.",
    output: signedIn,
    status: 201,
    refusesSessions: true,
    audit: 'session',
  },
  createLink: {
    method: 'POST',
    path: '/session/links',
    summary: 'Create a link that signs a browser in to the console',
    description: 'It works once, within an hour, and only while the key does.',
    output: z.object({
      code: z.string().describe('Shown once.'),
      path: z.string().describe("The link, without the server's address."),
      expiresAt: timestamp,
    }),
    status: 201,
    refusesSessions: true,
    audit: 'signInLink',
  },
  redeemLink: {
    access: 'anyone',
    method: 'POST',
    path: '/session/redeem',
    summary: "Exchange a sign-in link's code for a session cookie",
    body: z.strictObject({ code: text(200) }),
    example: { code: '9f2c…' },
    output: signedIn,
    status: 201,
    errors: ['cross_site_request'],
    audit: 'session',
  },
  get: {
    method: 'GET',
    path: '/session',
    summary: 'Get the account and key behind this session or API key',
    output: z.object({ session }),
  },
  delete: {
    method: 'DELETE',
    path: '/session',
    summary: 'End this session, and clear its cookie',
    output: messageReply,
    errors: ['not_found'],
  },
});
