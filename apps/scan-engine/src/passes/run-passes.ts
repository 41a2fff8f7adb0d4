import { HttpClient } from '../http/client.js';
import { type Limits, withinMs } from '../limits.js';
import type { Suspects } from '../revisit/suspects.js';
import type { Warnings } from '../scan-context.js';
import { Pass, type Shared } from './pass.js';
import { runSignedIn } from './signed-in-pass.js';

/** The share of the progress bar for the anonymous pass, when a signed-in one follows. */
const ANONYMOUS_PERCENT = 40;

export interface Passes {
  warnings: Warnings;
  unjudgedPaths: string[];
}

/**
 * Every scan looks as a stranger. One with a login then looks again, signed in. So a login hides nothing that
 * strangers see, and a finding carries the login only if it needs it.
 */
export async function runPasses(shared: Shared, suspects: Suspects, limits: Limits): Promise<Passes> {
  const { job, isRetest, narrator } = shared;
  const endsAt = performance.now() + limits.scanMs;
  const { credentials } = job;
  const firstLimits = credentials ? withinMs(limits, limits.scanMs / 2) : limits;
  const anonymous = new Pass(shared, {
    suspects: suspects.anonymous,
    limits: firstLimits,
    signal: AbortSignal.timeout(firstLimits.scanMs),
    login: job.credentials && '',
    isPrelude: credentials !== undefined,
    clientOf: (settings) => new HttpClient(settings),
  });
  if (!credentials) {
    await anonymous.run();
    return anonymous;
  }

  if (!isRetest || suspects.anonymous.length > 0) {
    narrator.fill(0, ANONYMOUS_PERCENT);
    await narrator.begin('recon', 'Looking at the target as a stranger first.');
    await anonymous.run();
    await narrator.complete(100);
    narrator.fill(ANONYMOUS_PERCENT, 100);
  }
  // What strangers no longer see may still be there for members, as a full scan's second pass would show.
  const hidden = suspects.anonymous
    .filter((suspect) => isRetest && !anonymous.context.results.hasFound(suspect))
    .map((suspect) => ({ ...suspect, finding: undefined }));
  if (isRetest && suspects.signedIn.length + hidden.length === 0) return anonymous;

  const { pass, isLost, warnings } = await runSignedIn(shared, {
    credentials,
    suspects: [...suspects.signedIn, ...hidden],
    limits: withinMs(limits, endsAt - performance.now()),
    isPublic: (url) => anonymous.context.visits.wasServed(url),
    earlierDoubt: anonymous.context.recogniser.mismatch,
  });
  return {
    warnings: { ...merged(anonymous.warnings, isLost ? undefined : pass.warnings), ...warnings },
    unjudgedPaths: [...anonymous.unjudgedPaths, ...pass.unjudgedPaths],
  };
}

/** That a stranger reached little says nothing against a scan that went on signed in. */
function merged(anonymous: Warnings, signedIn: Warnings | undefined): Warnings {
  const given = Object.entries(signedIn ?? {}).filter(([, message]) => message);
  const excused = signedIn && ({ thin_coverage: false, app_not_seen: false } as const);
  return { ...anonymous, ...excused, login_required: false, ...Object.fromEntries(given) };
}
