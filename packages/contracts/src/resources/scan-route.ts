import { z } from 'zod';
import { namedObject } from '../fields.js';

/** For each outcome, so that a large crawl leaves room for what a scan wrote. */
export const MAX_SCAN_ROUTES = 10_000;

export const routeOutcome = z
  .enum(['reached', 'skipped', 'written'])
  .describe('`written` is a request that may have changed data, which only active testing sends.');
export type RouteOutcome = z.infer<typeof routeOutcome>;

export const scanRoute = namedObject('ScanRoute', {
  id: z.string(),
  method: z.string(),
  url: z.string(),
  outcome: routeOutcome,
  source: z.string().nullable().describe('How it was found, such as `link`, `openapi` or `browser`.'),
  login: z.string().nullable().describe("The login's label, or null for an anonymous visitor."),
  status: z.int().nullable().describe("The reply's status."),
  detail: z.string().nullable().describe('Why it was skipped, or what was written.'),
});
export type ScanRoute = z.infer<typeof scanRoute>;
