import { composeReport } from '../composition/compose-report.js';
import { toOutline } from '../composition/outline.js';
import { toScanRecord } from '../composition/scan-notes.js';
import { toMarkdown } from '../writers/markdown.js';

const AT = '2026-03-02T10:00:00.000Z';

export const aScan = (number, fields = {}) => ({
  ...{ id: `scan-${number}`, number, outcome: 'completed', kind: 'scan', tools: ['zap'], engine: 'zap' },
  ...{
    imageDigest: null,
    endedAt: AT,
    scanUrl: 'https://app.example',
    login: null,
    rules: { maxMinutes: 60 },
  },
  ...{ urlsTested: 12, checkCount: 3, cweIds: ['CWE-79'], warnings: [] },
  ...fields,
});

export const aFinding = (title, fields = {}) => ({
  ...{
    id: title,
    appearanceId: title,
    title,
    severity: 'medium',
    cvssScore: null,
    cweId: null,
    parameter: null,
  },
  ...{
    location: 'https://app.example/',
    route: 'https://app.example/',
    firstSeenAt: AT,
    lastSeenAt: AT,
    dismissedAs: null,
  },
  ...{
    change: 'new',
    order: { isFromLatest: true, scanNumber: 1, position: 0, movedAt: AT },
    verifiedAt: null,
    userStatus: 'open',
  },
  ...{ acceptedUntil: null, acceptance: null, transitions: [] },
  ...fields,
});

const EXCERPT = {
  ...{ affectedUrl: 'https://app.example/', locations: [], locationCount: 0, cvssVector: null, method: null },
  ...{ description: '', evidence: '', reproduction: [], remediation: '', tool: 'zap', isCut: false },
  ...{ vulnerabilityIds: [], component: null, affectedVersions: [] },
};

export const outlineOf = (findings, scans = [aScan(1)], nodeKey = null) =>
  toOutline({ domain: 'app.example', nodeKey, findings, scans: toScanRecord(scans) });

export function textOf(outline, excerpt = {}) {
  const excerpts = new Map(
    outline.inFull.map(({ appearanceId }) => [appearanceId, { ...EXCERPT, ...excerpt }]),
  );
  return toMarkdown(composeReport(outline, excerpts, [{ at: AT, counts: outline.counts }]));
}
