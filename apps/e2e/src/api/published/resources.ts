import { UUID_V7 as id } from '@sortie/harness/factories';
import {
  absent,
  between,
  count,
  day,
  flag,
  listOf,
  mapOf,
  moment,
  number,
  oneOf,
  optional,
  orNull,
  text,
} from './shape.js';

// What clients of the published API rely on. It is written out here, and must never be derived from the contracts.

export const VISIBILITIES = ['public', 'staging_preview', 'private_internal', 'localhost', 'partner_client'];
export const SEVERITIES = ['critical', 'high', 'medium', 'low', 'info'];
export const USER_STATUSES = ['open', 'in_progress', 'fixed', 'accepted_risk', 'false_positive'];
export const PRESETS = ['free', 'low', 'medium', 'high', 'ultra'];
export const EVENTS = [
  ...['scan.started', 'scan.completed', 'scan.failed'],
  ...['finding.new', 'finding.critical', 'finding.high'],
  ...['report.ready', 'schedule.triggered', 'schedule.skipped'],
];

const visibility = oneOf(...VISIBILITIES);
const severity = oneOf(...SEVERITIES);
const preset = oneOf(...PRESETS);
const event = oneOf(...EVENTS);
const digest = /^sha256:[\da-f]{64}$/;
const score = between(0, 100);
const dated = { createdAt: moment, updatedAt: moment };
export const userStatus = oneOf(...USER_STATUSES);
export const paging = { page: count, limit: count, total: count, totalPages: count };

export const target = {
  id,
  domain: text,
  displayUrl: text,
  scanUrl: text,
  visibility,
  executionMode: 'self_hosted_runner',
  authConfigMode: 'runner_local',
  createdAt: moment,
};

const runnerName = { id: text, name: text, status: 'online' };
const runnerLoad = { configuredConcurrency: count, currentJobs: count };
export const runner = {
  ...runnerName,
  ...runnerLoad,
  tokenPrefix: /^svcr_.{0,12}$/,
  version: text,
  containerEngine: text,
  providerState: { modelProvider: text, embeddingProvider: text },
  capabilities: { localProviderSecrets: flag, localTargetAuthConfig: flag },
  lastHeartbeatAt: moment,
};

const licenseLimits = { plan: text, licenseState: text, runnerLimit: count, concurrentJobLimit: count };
const license = { ...licenseLimits, targetLimit: count, allowedTargetVisibilities: listOf(visibility) };
const verdicts = { ready: flag, visibilityOk: flag, runnerOk: flag, selectedRunnerId: text };
export const readinessSummary = {
  ...verdicts,
  license: { ...license, canRegisterRunner: absent, canStartSelfHostedScan: absent },
  runners: listOf(runnerName),
};
export const readiness = {
  ...verdicts,
  visibility: optional(visibility),
  license: { ...license, canRegisterRunner: flag, canStartSelfHostedScan: flag },
  runners: listOf({ ...runnerName, ...runnerLoad }),
};

const scanStatus = oneOf(
  ...['pending_runner', 'assigned', 'queued', 'provisioning', 'running', 'stale'],
  ...['preflight_failed', 'completed', 'failed', 'cancelled'],
);
const anyScan = { id, targetId: id, target: { domain: text }, isRetest: flag, createdAt: moment };
export const listedScan = {
  ...anyScan,
  status: scanStatus,
  runnerId: orNull(text),
  executionMode: 'self_hosted_runner',
  parentScanId: orNull(id),
  config: { modelPreset: preset, execution: text },
  startedAt: orNull(moment),
  completedAt: orNull(moment),
};
export const newScan = { ...listedScan, targetVisibility: visibility, scanImageDigest: digest };
export const scan = {
  ...listedScan,
  target: { domain: text, authConfigMode: 'runner_local' },
  scanImageDigest: digest,
};
export const runnerJob = {
  id: text,
  scanId: id,
  runnerId: text,
  status: 'pending_runner',
  imageRef: text,
  imageDigest: digest,
  updateChannel: 'stable',
};
export const estimate = {
  source: text,
  priceCents: 0,
  hasPaymentMethod: flag,
  eligible: flag,
  runnerOk: flag,
  visibilityOk: flag,
  license: licenseLimits,
  runners: listOf(runnerName),
};

const anyOlderScan = {
  ...anyScan,
  status: oneOf('queued', 'provisioning', 'running', 'completed', 'failed', 'cancelled'),
  parentScanId: orNull(id),
  modelPreset: preset,
  creditsCharged: count,
};
const agent = { status: text };
export const newOlderScan = {
  ...anyOlderScan,
  queuePosition: count,
  estimatedStartAt: moment,
  updatedAt: moment,
};
export const listedOlderScan = {
  ...anyOlderScan,
  findingsCount: Object.fromEntries(SEVERITIES.map((name) => [name, count])),
  duration: orNull(number),
};
export const olderScan = {
  ...listedOlderScan,
  target: { domain: text, verified: true },
  agents: { recon: agent, pentester: agent, lead: agent, reporter: agent },
  reportReady: oneOf(true, false),
  queuePosition: orNull(count),
};
export const olderEstimate = {
  credits: count,
  discount: orNull(number),
  finalCredits: count,
  remaining: { before: number, after: number },
  canAfford: oneOf(true, false),
  estimatedDuration: { min: number, max: number, unit: 'minutes' },
};

export const streamEvents = {
  agent_message: {
    agent: text,
    type: oneOf('thought', 'tool_execution'),
    content: text,
    tool: optional(text),
    timestamp: moment,
  },
  finding: { id, severity, title: text, agent: text, timestamp: moment },
  status_change: { status: text, timestamp: moment },
  progress: { percentage: between(0, 100) },
};

const anyFinding = { id, title: text, severity, userStatus };
export const scanFinding = {
  ...anyFinding,
  ...dated,
  scanId: id,
  cvssScore: between(0, 10),
  cvssVector: /^CVSS:/,
  cweId: /^CWE-\d+$/,
  description: text,
  evidence: text,
  reproduction: listOf(text),
  remediation: text,
  affectedUrl: text,
  agent: text,
  position: count,
};
export const targetFinding = {
  ...anyFinding,
  affectedEndpoint: text,
  cwe: /^CWE-\d+$/,
  lifecycle: {
    targetId: id,
    fingerprint: text,
    firstSeenScanId: id,
    lastSeenScanId: id,
    appearanceCount: count,
    doneAt: orNull(moment),
    archivedAt: orNull(moment),
    isArchived: oneOf(true, false),
    appearances: listOf({ scanId: id, severity, detectedAt: moment }),
  },
};

export const schedule = {
  ...dated,
  id,
  targetId: id,
  target: { domain: text },
  frequency: oneOf('daily', 'weekly', 'biweekly', 'monthly'),
  hour: between(0, 23),
  minute: between(0, 59),
  dayOfWeek: orNull(between(0, 6)),
  dayOfMonth: orNull(between(1, 28)),
  modelPreset: preset,
  enabled: oneOf(true, false),
  nextRunAt: moment,
  lastRunAt: orNull(moment),
  lastScanId: orNull(id),
};

const providerId = oneOf('chat', 'webhook', 'issue_tracker', 'incident_alert', 'email');
const providerField = {
  name: text,
  type: oneOf('string', 'object', 'boolean', 'string[]'),
  required: flag,
  description: text,
};
export const provider = {
  id: providerId,
  name: text,
  description: text,
  credentialFields: listOf(providerField),
  configFields: listOf(providerField),
  supportedEvents: listOf(event),
};
const deliveryStatus = oneOf('success', 'failed');
export const integration = {
  ...dated,
  id,
  provider: providerId,
  name: text,
  credentials: absent,
  enabled: oneOf(true, false),
  enabledEvents: listOf(event),
  minimumSeverity: severity,
  lastDeliveryAt: orNull(moment),
  lastDeliveryStatus: orNull(deliveryStatus),
};
const attempt = { deliveredAt: moment, responseCode: count, responseTime: count };
export const testResult = { ...attempt, success: oneOf(true, false), message: text, error: optional(text) };
export const logEntry = {
  ...attempt,
  id: text,
  event: oneOf(...EVENTS),
  status: deliveryStatus,
  error: orNull(text),
};

const anySnapshot = {
  id,
  title: text,
  nodeKey: orNull(text),
  scanId: id,
  pdfUrl: orNull(text),
  findingsSummary: mapOf(count),
  generatedAt: moment,
};
const anyReport = {
  id,
  targetId: id,
  nodeKey: orNull(text),
  title: text,
  snapshotCount: count,
  latestSnapshot: { ...anySnapshot, markdownContent: absent },
  updatedAt: moment,
};
export const listedReport = { ...anyReport, markdownContent: absent, snapshots: absent };
export const report = {
  ...anyReport,
  targetDomain: text,
  markdownContent: text,
  pdfUrl: orNull(text),
  latestSnapshotId: id,
  snapshots: listOf({ ...anySnapshot, markdownContent: text }),
};

export const framework = {
  id: text,
  name: text,
  description: text,
  version: text,
  controlCount: count,
  category: oneOf('application_security', 'data_security', 'governance', 'technical_controls'),
};
const frameworkScore = { frameworkId: text, name: text, score };
export const overview = {
  overallScore: score,
  targetCount: count,
  lastComputedAt: moment,
  frameworks: listOf({
    ...frameworkScore,
    passingControls: count,
    totalControls: count,
    criticalGaps: count,
  }),
};
export const posture = {
  targetId: id,
  domain: text,
  overallScore: score,
  computedAt: moment,
  basedOnScanId: id,
  frameworks: listOf({
    ...frameworkScore,
    status: oneOf('compliant', 'needs_improvement', 'at_risk', 'non_compliant'),
    controls: { passing: count, failing: count, notApplicable: count, total: count },
  }),
};
const overPeriod = { targetId: id, domain: text, period: { start: moment, end: moment } };
export const history = {
  ...overPeriod,
  snapshots: listOf({ date: day, overallScore: score, frameworks: mapOf(score) }),
};

const anyControl = { controlId: text, name: text, status: oneOf('passing', 'failing', 'not_applicable') };
const controlsOf = (control) => ({
  frameworkId: text,
  frameworkName: text,
  controls: listOf({ ...anyControl, ...control }),
});
export const assessment = controlsOf({ findingsCount: count, highestSeverity: orNull(severity) });
export const controls = controlsOf({ description: text, findings: listOf({ ...anyFinding, scanId: id }) });

const timeToFix = { hours: number, trend: oneOf('improving', 'stable', 'worsening') };
export const remediation = {
  ...overPeriod,
  summary: { totalFindings: count, resolved: count, open: count, resolutionRate: number },
  mttr: { overall: timeToFix, critical: timeToFix, high: timeToFix, medium: timeToFix, low: timeToFix },
  weekly: listOf({ week: day, opened: count, resolved: count, netChange: number }),
};
export const complianceExport = {
  exportId: text,
  status: text,
  format: oneOf('pdf', 'csv', 'json'),
  frameworkId: orNull(text),
  estimatedReadyAt: moment,
  downloadUrl: /^\//,
};
export const badge = {
  ...dated,
  targetId: id,
  enabled: true,
  badgeUrl: text,
  embedCode: /^<img /,
  style: oneOf('light', 'dark', 'minimal'),
  showScore: oneOf(true, false),
  showFrameworks: listOf(text),
  lastScanDate: day,
};
