import { z } from 'zod';
import { count, label, messageReply, pageFields, pageQuery, queryInteger } from '../fields.js';
import { account } from '../resources/account.js';
import { advisoryFeed, feedName, MAX_FEED_BYTES } from '../resources/advisory-feed.js';
import { addedCredits, creditAmount } from '../resources/credits.js';
import { licenseChanges } from '../resources/license.js';
import {
  parkedDetail,
  parkedId,
  parkedMessage,
  replayResult,
  serviceName,
} from '../resources/parked-message.js';
import { apiKeys } from './api-keys.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'gateway', access: 'admin' } as const;

const accountFields = z.strictObject({
  name: label,
  license: licenseChanges.optional(),
  rateLimitPerMinute: z.int().min(1).max(1_000_000_000).optional().describe('For each key. 120 by default.'),
});

const parkedParams = z.object({ parkedId });

export const admin = defineRoutes('admin', shared, {
  createAccount: {
    method: 'POST',
    path: '/admin/accounts',
    summary: 'Create an account, with its licence and first API key',
    body: accountFields,
    example: { name: 'Payments', license: { targetLimit: 50 } },
    output: z.object({ account, apiKey: z.string().describe('Shown once.') }),
    status: 201,
    audit: 'account',
  },
  listAccounts: {
    method: 'GET',
    path: '/admin/accounts',
    summary: 'List accounts, newest first',
    query: pageQuery,
    output: z.object({
      accounts: z.array(account.omit({ license: true, creditBalance: true })),
      ...pageFields,
    }),
  },
  getAccount: {
    method: 'GET',
    path: '/admin/accounts/:id',
    summary: 'Get an account',
    output: z.object({ account }),
  },
  updateAccount: {
    method: 'PATCH',
    path: '/admin/accounts/:id',
    summary: 'Change an account or part of its licence',
    body: accountFields.partial(),
    example: { license: { concurrentJobLimit: 50 } },
    output: z.object({ account }),
    audit: 'account',
  },
  addCredits: {
    method: 'POST',
    path: '/admin/accounts/:id/credits',
    summary: "Add to an account's credits, or correct them",
    body: z.strictObject({ amount: creditAmount }),
    example: { amount: 100 },
    output: addedCredits,
    errors: ['idempotency_key_reused'],
    audit: 'account',
    acceptsIdempotencyKey: true,
  },
  createApiKey: {
    method: 'POST',
    path: '/admin/accounts/:id/api-keys',
    summary: 'Give an account a new API key, for when it has lost its own',
    body: apiKeys.create.body,
    example: { name: 'Replacement' },
    output: apiKeys.create.output,
    status: 201,
    audit: 'apiKey',
  },
  listFeeds: {
    service: 'findings',
    method: 'GET',
    path: '/admin/feeds',
    summary: 'List the advisory feeds, with what is loaded of each',
    output: z.object({ feeds: z.array(advisoryFeed) }),
  },
  loadFeed: {
    service: 'findings',
    method: 'PUT',
    path: '/admin/feeds/:name',
    summary: 'Replace an advisory feed for every account, all or nothing',
    description:
      "The body is the feed's file as it is published, plain or gzipped. A file that is refused leaves the last good one.",
    params: z.object({ name: feedName }),
    maxUploadBytes: MAX_FEED_BYTES,
    output: z.object({ feed: advisoryFeed }),
    errors: ['invalid_file'],
    audit: 'feed',
    deadlineSeconds: 280,
  },
  listParked: {
    method: 'GET',
    path: '/admin/parked-messages',
    summary: 'List the messages that services have set aside because they kept failing',
    description:
      'In the order of their ids. A service that does not answer is named, and the others are listed.',
    query: z.object({
      service: serviceName.optional(),
      after: parkedId.optional().describe('The `next` of the page before.'),
      limit: queryInteger(1, 100).default(100),
    }),
    output: z.object({
      messages: z.array(parkedMessage),
      total: count.describe('In the services that answered.'),
      next: parkedId.nullable(),
      unavailable: z.array(z.object({ service: serviceName, error: z.string() })),
    }),
  },
  getParked: {
    method: 'GET',
    path: '/admin/parked-messages/:parkedId',
    summary: 'Get a parked message, with its payload',
    params: parkedParams,
    output: z.object({ message: parkedDetail }),
  },
  replayParked: {
    method: 'POST',
    path: '/admin/parked-messages/:parkedId/replay',
    summary: 'Have its service try a parked message again',
    params: parkedParams,
    output: replayResult,
    audit: 'parked',
  },
  discardParked: {
    method: 'DELETE',
    path: '/admin/parked-messages/:parkedId',
    summary: 'Give up on a parked message',
    params: parkedParams,
    output: messageReply,
    audit: 'parked',
  },
});
