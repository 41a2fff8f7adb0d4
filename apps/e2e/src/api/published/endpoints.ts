import { UUID_V7 as id } from '@sortie/harness/factories';
import * as the from './resources.js';
import { count, listOf, moment, text } from './shape.js';

const ok = (shape) => ({ statuses: [200], shape });
const created = (shape) => ({ statuses: [201], shape });
const pageOf = (name, item) => ok({ [name]: listOf(item), ...the.paging });
const olderPageOf = (item) => ok({ data: listOf(item), pagination: the.paging });
const file = (type) => ({ statuses: [200], type });

const message = ok({ message: text });
const success = ok({ success: true });
const deprecated = (shape) => ok({ ...shape, deprecated: true, message: text });
const gone = { statuses: [410], shape: { error: text } };
const schedule = { schedule: the.schedule };

/**
 * Every published endpoint, as a client appends it to a base address that ends in `/api/v1`. The published examples
 * repeat `/v1` for integrations, compliance and the older scans, and so does this.
 */
export const ENDPOINTS = {
  'GET /quota': ok({}),

  'GET /runners': ok({ runners: listOf(the.runner), readiness: the.readinessSummary }),
  'GET /runners/readiness': ok(the.readiness),
  'POST /runners/enrollment-tokens': created({ token: /^svce_/, tokenPrefix: text, expiresAt: moment }),

  'POST /targets': created({ target: the.target }),
  'GET /targets': pageOf('targets', the.target),
  'GET /targets/:id': ok({ target: { ...the.target, scanCount: count, openFindingsCount: count } }),
  'DELETE /targets/:id': message,
  'POST /targets/:id/verify': deprecated({
    target: { id, domain: text, authConfigMode: 'runner_local' },
    verified: true,
  }),
  'GET /targets/:id/verify/instructions': deprecated({
    token: null,
    methods: (value) => JSON.stringify(value) === '{}',
  }),
  'GET /targets/:id/verify/status': deprecated({ status: 'verified', method: null, verifiedAt: null }),
  'PUT /targets/:id/auth': gone,
  'DELETE /targets/:id/auth': gone,

  'POST /scans': created({ scan: the.newScan, runnerJob: the.runnerJob }),
  'POST /scans/estimate': ok(the.estimate),
  'GET /scans': pageOf('scans', the.listedScan),
  'GET /scans/:id': ok({ scan: the.scan }),
  'POST /scans/:id/cancel': ok({ scan: { id, status: 'cancelled', completedAt: moment }, refunded: false }),

  'POST /v1/scans': created(the.newOlderScan),
  'POST /v1/scans/estimate': ok(the.olderEstimate),
  'GET /v1/scans': olderPageOf(the.listedOlderScan),
  'GET /v1/scans/:id': ok(the.olderScan),
  'POST /v1/scans/:id/cancel': ok({ id, status: 'cancelled', creditsRefunded: count, cancelledAt: moment }),
  'GET /v1/scans/:id/messages': { ...file('text/event-stream'), shape: the.streamEvents },

  'GET /targets/:targetId/findings': ok({ findings: listOf(the.targetFinding) }),
  'GET /scans/:scanId/findings': pageOf('findings', the.scanFinding),
  'PATCH /scans/:scanId/findings/:findingId/status': ok({
    finding: { id, userStatus: the.userStatus, updatedAt: moment },
  }),
  'PATCH /scans/:scanId/findings/reorder': success,

  'POST /schedules': created(schedule),
  'GET /schedules': ok({ schedules: listOf(the.schedule) }),
  'GET /schedules/:id': ok(schedule),
  'PATCH /schedules/:id': ok(schedule),
  'DELETE /schedules/:id': success,

  'GET /v1/integrations/providers': ok({ providers: listOf(the.provider) }),
  'POST /v1/integrations': created(the.integration),
  'GET /v1/integrations': olderPageOf(the.integration),
  'PATCH /v1/integrations/:id': ok(the.integration),
  'DELETE /v1/integrations/:id': message,
  'POST /v1/integrations/:id/test': ok(the.testResult),
  'GET /v1/integrations/:id/logs': olderPageOf(the.logEntry),

  'GET /targets/:targetId/reports': ok({ reports: listOf(the.listedReport) }),
  'GET /targets/:targetId/reports/:reportId': ok({ report: the.report }),
  'POST /targets/:targetId/reports/:reportId/pdf': ok({ ready: true, pdfUrl: text }),
  'GET /targets/:targetId/reports/:reportId/pdf/download': file('application/pdf'),

  'GET /v1/comply/frameworks': ok({ frameworks: listOf(the.framework) }),
  'GET /v1/comply/overview': ok(the.overview),
  'GET /v1/comply/targets/:targetId/posture': ok(the.posture),
  'POST /v1/comply/targets/:targetId/posture/compute': {
    statuses: [202],
    shape: { targetId: id, status: 'computing', estimatedReadyAt: moment, message: text },
  },
  'GET /v1/comply/targets/:targetId/posture/history': ok(the.history),
  'GET /v1/comply/targets/:targetId/assessments': ok({ targetId: id, assessments: listOf(the.assessment) }),
  'GET /v1/comply/targets/:targetId/assessments/:frameworkId/controls': ok(the.controls),
  'GET /v1/comply/targets/:targetId/remediation': ok(the.remediation),
  'POST /v1/comply/targets/:targetId/export': { statuses: [201, 202], shape: the.complianceExport },
  'GET /v1/comply/targets/:targetId/badge': ok(the.badge),
  'PUT /v1/comply/targets/:targetId/badge': ok(the.badge),
  'DELETE /v1/comply/targets/:targetId/badge': message,
};
