import type { Route } from '../operation.js';
import { account } from './account.js';
import { admin } from './admin.js';
import { apiKeys } from './api-keys.js';
import { badges } from './badges.js';
import { compliance } from './compliance.js';
import { findingExports } from './exports.js';
import { findings } from './findings.js';
import { imports } from './imports.js';
import { integrations } from './integrations.js';
import { messages } from './messages.js';
import { reports } from './reports.js';
import { runnerProtocol } from './runner-protocol.js';
import { runners } from './runners.js';
import { scans } from './scans.js';
import { schedules } from './schedules.js';
import { sessions } from './sessions.js';
import { targets } from './targets.js';

export const routes = {
  targets,
  scans,
  messages,
  findings,
  imports,
  exports: findingExports,
  schedules,
  integrations,
  reports,
  compliance,
  badges,
  runners,
  account,
  apiKeys,
  sessions,
  admin,
  runnerProtocol,
};

export const allRoutes: readonly Route[] = Object.values(routes).flatMap((group) =>
  Object.values<Route>(group),
);

/** Every route answers under each of these. Longest first, which is the order to match them in. */
export const PATH_PREFIXES = ['/api/v1/v1', '/api/v1', '/v1'];
