import { INCOMPLETE_PHRASES, LOGIN_LOST, missedTheApp } from '@sortie/contracts';
import { present } from '@sortie/domain';
import { isThin } from '@sortie/projection';
import { dayOf } from '../writers/text.js';
import type { Outline } from './outline.js';
import type { ScanNote } from './scan-notes.js';
import { quantity } from './wording.js';

/** What a reader of the summary alone must not miss. */
export function caveatsOf({ scans: { latest, sources, unfinished }, accepted, toReview }: Outline): string[] {
  const warnsOf = (wanted: string) =>
    sources.some(({ warnings }) => warnings.some(({ code }) => code === wanted));
  const serious = accepted.filter(
    ({ severity, dismissedAs }) => dismissedAs === null && (severity === 'critical' || severity === 'high'),
  );
  const worse = toReview.filter(({ dismissedAs }) => dismissedAs !== null);
  const inDoubt = toReview.length - worse.length;
  return present(
    worse.length > 0 &&
      `${quantity(worse.length, 'dismissed finding has', 'dismissed findings have')} since been found to be more severe, and must be reviewed. The worst is ${worse[0]?.severity ?? ''}.`,
    inDoubt > 0 &&
      `${quantity(inDoubt, 'dismissed finding was', 'dismissed findings were')} matched to a later result by order alone, and must be reviewed.`,
    ...[...new Set([latest, ...sources])].map(doubtAboutScan),
    !sources.some(({ incomplete }) => missedTheApp(incomplete?.reason)) && doubtAboutCoverage(sources),
    warnsOf(LOGIN_LOST) && 'The scanner lost its login, so pages behind it may not have been tested.',
    warnsOf('incomplete_run') &&
      'An imported file is of a scan that did not finish, so findings may be missing.',
    warnsOf('other_hosts') &&
      'An imported file has results only on other hosts, and may be of another application.',
    unfinished &&
      `A later scan, on ${dayOf(unfinished.endedAt)}, did not complete. What it found is included, but it proved no fix.`,
    serious.length > 0 &&
      `${quantity(serious.length, 'critical or high finding has', 'critical or high findings have')} been accepted as a risk instead of being fixed.`,
  );
}

function doubtAboutScan({ kind, endedAt, incomplete }: ScanNote): string | undefined {
  if (!incomplete) return undefined;
  const scan = `The ${kind} of ${dayOf(endedAt)}`;
  if (incomplete.reason === 'app_not_seen')
    return `${scan} ${INCOMPLETE_PHRASES.app_not_seen}, so the absence of a finding proves nothing. ${incomplete.message}`;
  return `${scan} is incomplete. ${incomplete.message}`;
}

function doubtAboutCoverage(sources: ScanNote[]): string | false {
  if (sources.every(({ kind }) => kind === 'import'))
    return 'All results are from imported files, which do not show what was tested. The absence of a finding proves nothing.';
  if (sources.every(({ checkCount }) => checkCount === 0))
    return 'The scanner did not show that it tested anything, so the absence of a finding proves nothing.';
  return (
    sources.some(isThin) &&
    'The scanner reached little of the application, so weaknesses may have been missed.'
  );
}
