import { z } from 'zod';
import { count, pageFields, pageQuery } from '../fields.js';
import { auditEntry } from '../resources/account.js';
import { creditEntry } from '../resources/credits.js';
import { license } from '../resources/license.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'scan-orchestrator' } as const;

export const account = defineRoutes('account', shared, {
  quota: {
    access: 'read',
    method: 'GET',
    path: '/quota',
    summary: "Get the licence's limits and how much of them is in use",
    output: z.object({
      license,
      creditBalance: count,
      usage: z.object({ targets: count, runners: count, concurrentJobs: count, queuedScans: count }),
    }),
  },
  credits: {
    access: 'read',
    method: 'GET',
    path: '/credits',
    summary: 'Get the balance of credits and its ledger, newest first',
    query: pageQuery,
    output: z.object({ balance: count, entries: z.array(creditEntry), ...pageFields }),
  },
  auditLog: {
    service: 'gateway',
    access: 'manage',
    method: 'GET',
    path: '/audit-log',
    summary: 'List who changed what, newest first',
    query: pageQuery,
    output: z.object({ entries: z.array(auditEntry), ...pageFields }),
  },
});
