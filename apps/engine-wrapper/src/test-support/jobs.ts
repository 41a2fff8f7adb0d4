import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { jobEvent, secretEvent } from '@sortie/contracts';

export const jobFor = (scanUrl, { rules = {}, visibility = 'localhost', ...fields } = {}) => ({
  id: randomUUID(),
  scanId: randomUUID(),
  attempt: 1,
  target: { id: randomUUID(), domain: 'test', scanUrl, visibility, network: 'default' },
  engine: 'wrapped',
  imageRef: 'wrapped',
  imageDigest: `sha256:${'0'.repeat(64)}`,
  modelPreset: 'medium',
  rules: { maxRequestsPerSecond: 1000, maxMinutes: 60, ...rules },
  isRetest: false,
  ...fields,
});

export const credentialsFor = (origin, fields) => ({
  label: 'tester',
  origin,
  headers: {},
  query: {},
  allowUntrustedCertificate: false,
  secrets: [],
  ...fields,
});

/** A finding as the next job lists it. */
export const asKnown = ({ affectedUrl, ...finding }) => ({
  id: randomUUID(),
  cweId: null,
  method: null,
  parameter: null,
  ...finding,
  affectedUrl,
  locations: [affectedUrl],
});

/** What a scan's events say, after holding each to the protocol. */
export function resultsOf(events) {
  for (const event of events) expect(jobEvent.or(secretEvent).safeParse(event).error).toBeUndefined();
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  const reasonFor = ({ id }) =>
    ofType('inconclusive').find(({ findingIds }) => findingIds.includes(id))?.reason;
  const scanId = randomUUID();
  return {
    events,
    findings: ofType('finding').map(({ finding }) => finding),
    messages: ofType('message').map(({ content }) => content),
    warnings: Object.fromEntries(ofType('warning').map(({ code, message }) => [code, message])),
    reasonFor,
    /** As the options of the next job. */
    memory: {
      findings: ofType('finding').map(({ finding }) => ({ ...asKnown(finding), appScanId: scanId })),
      apps: ofType('app').map(({ profile }) => ({ scanId, login: null, profile, isCurrent: true })),
    },
    /** As the findings service decides it: the same tool, rule, method, parameter and URL. */
    covers: ({ id, tool, ruleId, affectedUrl, method, parameter }) =>
      !reasonFor({ id }) &&
      ofType('coverage').some(
        (event) =>
          event.tool === tool &&
          event.rules.some((rule) => rule.ruleId === ruleId) &&
          event.urls.includes(affectedUrl) &&
          (event.method ?? 'GET') === (method ?? 'GET') &&
          (parameter ? event.parameters?.includes(parameter) : !event.parameters),
      ),
  };
}
