import type { IntegrationEvent } from '@sortie/contracts';
import { noFindings } from '@sortie/domain';
import { newId } from '@sortie/service-kit';
import type { Finding, Notice, Subject } from './notice.js';

const NO_ID = '00000000-0000-0000-0000-000000000000';
const target = { id: NO_ID, domain: 'app.example', scanUrl: 'https://app.example', tags: [] };
const ids = { targetId: NO_ID, scanId: NO_ID };

/** A made-up event in the shape of a real one, so that a receiver can be written against it. */
export const sampleNotice = (event: IntegrationEvent, now: Date): Notice => ({
  ...sampleSubject(event, now),
  id: newId(),
  event,
  occurredAt: now,
  isTest: true,
});

function sampleSubject(event: IntegrationEvent, now: Date): Subject<Finding> {
  const slot = { scheduleId: NO_ID, targetId: NO_ID, scheduledFor: now.toISOString() };
  switch (event) {
    case 'scan.started':
      return sampleScan('running');
    case 'scan.completed':
      return sampleScan('completed');
    case 'scan.failed':
      return sampleScan('failed');
    case 'finding.new':
    case 'finding.high':
      return sampleFinding('high');
    case 'finding.critical':
      return sampleFinding('critical');
    case 'finding.known_exploited':
      return sampleFinding('high', { change: 'known_exploited', knownExploited: true });
    case 'report.ready':
      return { kind: 'report', target, data: { ...ids, reportId: NO_ID } };
    case 'schedule.triggered':
      return { kind: 'triggered', target, data: { ...slot, ...ids } };
    case 'schedule.skipped':
      return { kind: 'skipped', target, data: { ...slot, reason: 'test', message: 'This is a sample.' } };
  }
}

const sampleScan = (status: 'running' | 'completed' | 'failed'): Subject<Finding> => ({
  kind: 'scan',
  target,
  data: {
    ...ids,
    version: 1,
    status,
    isRetest: false,
    preview: false,
    executionMode: 'self_hosted_runner',
    findingsCount: noFindings(),
    error: status === 'failed' ? 'This is a sample.' : null,
    incomplete: null,
  },
});

const sampleFinding = (severity: 'critical' | 'high', more?: Partial<Finding>): Subject<Finding> => ({
  kind: 'finding',
  target,
  finding: {
    findingId: NO_ID,
    appearanceId: NO_ID,
    scanId: NO_ID,
    version: 1,
    change: 'new',
    severity,
    userStatus: 'open',
    title: 'A sample finding',
    affectedUrl: 'https://app.example/sample',
    tool: 'sample',
    vulnerabilityIds: [],
    component: null,
    affectedVersions: [],
    knownExploited: false,
    knownExploitedSince: null,
    kevDate: null,
    epss: null,
    cweId: null,
    cvssScore: null,
    cvssVector: null,
    description: 'Somebody tested this integration in Sortie. Nothing was found, and nothing needs doing.',
    evidence: '',
    reproduction: [],
    remediation: '',
    ...more,
  },
});
