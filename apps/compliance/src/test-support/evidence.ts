import { addDays } from '../dates.js';
import { FRAMEWORKS } from '../frameworks/catalogue.js';
import { assess } from '../scoring/assess.js';
import { groupsOf } from '../scoring/findings.js';

export const NOW = new Date('2026-03-31T12:00:00Z');

export const frameworksFor = (id) => FRAMEWORKS.filter((framework) => framework.id === id);

const cweIdOf = (cwe) => (cwe === null ? null : `CWE-${cwe}`);

let findingCount = 0;
export const aFinding = (cwe, severity = 'medium', userStatus = 'open', fields = {}) => ({
  id: `finding-${String(++findingCount).padStart(4, '0')}`,
  cweId: cweIdOf([cwe].flat()[0]),
  severity,
  userStatus,
  isShownGone: false,
  manualRetest: null,
  dismissedAs: null,
  isDismissalInDoubt: false,
  ...fields,
});

/** A full scan that tested for these CWEs, or lists of them. */
export const aScan = (cwes, { daysAgo = 0, ...fields } = {}) => ({
  settledAt: addDays(NOW, -daysAgo),
  isFull: true,
  isThin: false,
  cweIds: cwes.flat().map(cweIdOf),
  ...fields,
});

/** The scans get the ids `scan-1`, `scan-2` and so on. */
export function assessNow(frameworks, scans, findings = []) {
  const numbered = scans.map((scan, index) => ({ id: `scan-${index + 1}`, number: index + 1, ...scan }));
  return assess(
    frameworks,
    { earlierScans: numbered.slice(0, -1), latestScan: numbered.at(-1), groups: groupsOf(findings) },
    NOW,
  );
}

/** What each category of the OWASP Top 10 of 2025 needs tested. A finding takes the first. */
export const TOP_TEN = {
  A01: [639, 862],
  A02: [614, 942],
  A03: [1104],
  A04: [319, 327],
  A05: [79, 89],
  A06: [434, 841],
  A07: [287, 306, 307],
  A08: [502, 829],
  A09: [778],
  A10: [209],
};

/** What the built-in scanner covers by default. */
export const BUILT_IN_SCANNER = [
  79, 200, 201, 209, 215, 295, 297, 298, 319, 327, 489, 497, 523, 527, 530, 538, 540, 548, 601, 614, 693, 829,
  942, 1004, 1021, 1275, 1395,
];

/** What it adds with two logins and active testing. */
export const BUILT_IN_ON_REQUEST = [22, 78, 89, 306, 639, 862, 1336];

export const RETEST = { by: 'Ann', at: NOW.toISOString(), note: 'Tried it again.' };
