import { HttpClient } from '../http/client.js';
import { type Limits, withinMs } from '../limits.js';
import type { KnownLocations } from '../revisits/known-locations.js';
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
 * Every scan looks anonymously. One with a login then looks again, signed in. So a login hides nothing that
 * anonymous visitors see, and a finding carries the login only if it needs it.
 */
export async function runPasses(
  shared: Shared,
  knownLocations: KnownLocations,
  limits: Limits,
): Promise<Passes> {
  const { job, isRetest, progress } = shared;
  const endsAt = performance.now() + limits.scanMs;
  const { credentials } = job;
  const firstLimits = credentials ? withinMs(limits, limits.scanMs / 2) : limits;
  const anonymous = new Pass(shared, {
    knownLocations: knownLocations.anonymous,
    limits: firstLimits,
    signal: AbortSignal.timeout(firstLimits.scanMs),
    login: job.credentials && '',
    hasSignedInPassNext: credentials !== undefined,
    clientOf: (settings) => new HttpClient(settings),
  });
  if (!credentials) {
    await anonymous.run();
    return anonymous;
  }

  if (!isRetest || knownLocations.anonymous.length > 0) {
    progress.fill(0, ANONYMOUS_PERCENT);
    await progress.begin('recon', 'Looking at the target without the login first.');
    await anonymous.run();
    await progress.complete(100);
    progress.fill(ANONYMOUS_PERCENT, 100);
  }
  // What anonymous visitors no longer see may still be there for members, as a full scan's second pass would show.
  const hidden = knownLocations.anonymous
    .filter((known) => isRetest && !anonymous.context.results.hasFound(known))
    .map((known) => ({ ...known, finding: undefined }));
  if (isRetest && knownLocations.signedIn.length + hidden.length === 0) return anonymous;

  const { pass, isLost, warnings } = await runSignedIn(shared, {
    credentials,
    knownLocations: [...knownLocations.signedIn, ...hidden],
    limits: withinMs(limits, endsAt - performance.now()),
    isPublic: (url) => anonymous.context.visits.wasServed(url),
    earlierDoubt: anonymous.context.recogniser.mismatch,
  });
  return {
    warnings: { ...merged(anonymous.warnings, isLost ? undefined : pass.warnings), ...warnings },
    unjudgedPaths: [...anonymous.unjudgedPaths, ...pass.unjudgedPaths],
  };
}

/** The anonymous pass's warnings about reach are dropped when a signed-in pass followed. */
function merged(anonymous: Warnings, signedIn: Warnings | undefined): Warnings {
  const given = Object.entries(signedIn ?? {}).filter(([, message]) => message);
  const excused = signedIn && ({ thin_coverage: false, app_not_seen: false } as const);
  return { ...anonymous, ...excused, login_required: false, ...Object.fromEntries(given) };
}
