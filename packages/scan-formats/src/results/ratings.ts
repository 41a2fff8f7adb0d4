import { reportedFinding } from '@sortie/contracts';
import { cvssBaseScore, memoized, type Severity } from '@sortie/domain';
import type { Draft } from './draft.js';
import type { Warn } from './warnings.js';

const SEVERITY_WORDS: [Severity, RegExp][] = [
  ['critical', /^(?:critical|crit|blocker|very high)\b/i],
  ['high', /^(?:high|error|major|important|severe)\b/i],
  ['medium', /^(?:medium|med|moderate|warning|warn)\b/i],
  ['low', /^(?:low|minor|note)\b/i],
  ['info', /^(?:info|information|informational|informative|none|negligible)\b/i],
];

/** Some scales start at P0 and some at P1. Where they differ, this is the worse reading. */
const SEVERITY_BY_PRIORITY: Severity[] = ['critical', 'critical', 'high', 'medium', 'low', 'info'];
/** Unlike a whole number, this can only be a CVSS score. */
const DECIMAL = /^\d\d?[.,]\d+$/;

/** How people and scanners write that there is no value. */
const NOTHING = /^(?:-|n\/?a|none|null)$/i;

const given = (text: string | undefined): string | undefined =>
  text && !NOTHING.test(text) ? text : undefined;

/** Also reads `High (Medium)` and `3 - High`. A number alone is unknown, because scales run both ways. */
export const parseSeverity = memoized((text): Severity | undefined => {
  const words = text.normalize('NFKC').replace(/^[^a-z]+/i, '');
  const [, priority, label = words] = /^p(\d)\b\W*(.*)/i.exec(words) ?? [];
  return (
    SEVERITY_WORDS.find(([, pattern]) => pattern.test(label))?.[0] ?? SEVERITY_BY_PRIORITY[Number(priority)]
  );
});

export function parseScore(text: string): number | undefined {
  const digits = text.normalize('NFKC').replace(',', '.');
  const score = /^(?:\d+|\d*\.\d+)(?:e[+-]?\d+)?$/i.test(digits) ? Number(digits) : undefined;
  return score !== undefined && score <= 10 ? score : undefined;
}

export function severityOfScore(score: number): Severity {
  if (score >= 9) return 'critical';
  if (score >= 7) return 'high';
  if (score >= 4) return 'medium';
  return score > 0 ? 'low' : 'info';
}

export function ratingsOf(draft: Draft, warn: Warn) {
  const [vectorText, scoreText] = [given(draft.cvssVector), given(draft.cvssScore)];
  const cvssVector = vectorText && parseVector(vectorText);
  if (vectorText && !cvssVector) warn('invalid_cvss_vector');
  const cvssScore = scoreText === undefined ? undefined : parseScore(scoreText);
  if (scoreText && cvssScore === undefined) warn('invalid_cvss_score');

  const { severity: severityText = '' } = draft;
  const rating = DECIMAL.test(severityText) ? parseScore(severityText) : undefined;
  if (rating !== undefined)
    return { severity: severityOfScore(rating), cvssVector, cvssScore: cvssScore ?? rating };
  const severity = parseSeverity(severityText);
  if (severity) return { severity, cvssVector, cvssScore };

  const score = cvssScore ?? cvssBaseScore(cvssVector ?? '') ?? undefined;
  warn(score === undefined ? 'unknown_severity' : 'severity_from_cvss');
  return { severity: severityOfScore(score ?? 0), cvssVector, cvssScore };
}

const parseVector = memoized((text): string | undefined => {
  const vector = text
    .replace(/^\(|\)$/g, '')
    .toUpperCase()
    .replace(/\/AU:(?=[MSN]\/C:)/, '/Au:');
  const isWhole =
    /^[\w.:/]{1,300}$/.test(vector) && reportedFinding.shape.cvssVector.safeParse(vector).success;
  return isWhole ? vector : undefined;
});
