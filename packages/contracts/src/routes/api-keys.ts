import { z } from 'zod';
import { SCOPES } from '../callers.js';
import { id, label, messageReply, queryBoolean, typedTimestamp } from '../fields.js';
import { apiKey } from '../resources/account.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'gateway', access: 'manage' } as const;
const named = z.array(z.object({ id, name: z.string() }));

export const apiKeys = defineRoutes('apiKeys', shared, {
  create: {
    method: 'POST',
    path: '/api-keys',
    summary: 'Create an API key',
    description: 'It expires no later than the key that makes it, whatever `expiresAt` asks for.',
    body: z.strictObject({
      name: label,
      scopes: z.array(z.enum(SCOPES)).min(1).max(SCOPES.length).default(['manage']),
      owner: label.nullish(),
      expiresAt: typedTimestamp.nullish(),
    }),
    example: { name: 'CI', scopes: ['scan'] },
    output: z.object({ apiKey, token: z.string().describe('Shown once.') }),
    status: 201,
    audit: 'apiKey',
  },
  list: {
    method: 'GET',
    path: '/api-keys',
    summary: 'List the API keys that are not revoked, newest first',
    output: z.object({ apiKeys: z.array(apiKey) }),
  },
  revoke: {
    method: 'DELETE',
    path: '/api-keys/:id',
    summary: 'Revoke an API key, on every gateway within a second',
    description:
      'Its sessions, sign-in links and unused enrollment tokens end too. The reply lists its descendants: the keys ' +
      'and runners that it made, and those that they made, apart from the calling key and its own.',
    query: z.object({
      cascade: queryBoolean
        .optional()
        .describe('For a key that has leaked: revoke its descendants too. The key may be revoked already.'),
    }),
    refusesBlank: ['cascade'],
    output: messageReply.extend({
      descendants: z.object({
        apiKeys: named,
        runners: named.nullable().describe('Null if the orchestrator did not answer.'),
        revoked: z.boolean().describe('If not, they still work.'),
      }),
    }),
    audit: 'apiKey',
  },
});
