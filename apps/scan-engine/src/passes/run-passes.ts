import { HttpClient } from '../http/client.js';
import type { KnownLocations } from '../revisits/known-locations.js';
import { contextOf, type ScanContext, type Shared, type Warnings } from '../scan-context.js';
import { runPass, warningsOf } from './pass.js';
import { runSignedIn } from './signed-in-pass.js';

/** The share of the progress bar for the anonymous pass, when a signed-in one follows. */
const ANONYMOUS_PERCENT = 40;

/**
 * Every scan looks anonymously. One with a login then looks again, signed in. So a login hides nothing that
 * anonymous visitors see, and a finding carries the login only if it needs it.
 */
export async function runPasses(shared: Shared, knownLocations: KnownLocations) {
  const { job, limits, progress } = shared;
  const { credentials, isRetest } = job;
  const endsAt = performance.now() + limits.scanMs;
  const anonymous = contextOf(shared, {
    ...timeLimitOf(credentials ? limits.scanMs / 2 : limits.scanMs),
    knownLocations: knownLocations.anonymous,
    login: credentials && '',
    hasSignedInPassNext: Boolean(credentials),
    clientOf: (settings) => new HttpClient(settings),
  });
  if (!credentials) {
    await runPass(anonymous);
    return outcomeOf(warningsOf(anonymous), anonymous);
  }

  if (!isRetest || knownLocations.anonymous.length > 0) {
    progress.fill(0, ANONYMOUS_PERCENT);
    await progress.begin('recon', 'Looking at the target without the login first.');
    await runPass(anonymous);
    await progress.complete(100);
    progress.fill(ANONYMOUS_PERCENT, 100);
  }
  // What anonymous visitors no longer see may still be there for members, as a full scan's second pass would show.
  const hidden = knownLocations.anonymous
    .filter((known) => isRetest && !anonymous.results.hasFound(known))
    .map((known) => ({ ...known, finding: undefined }));
  if (isRetest && knownLocations.signedIn.length + hidden.length === 0)
    return outcomeOf(warningsOf(anonymous), anonymous);

  const { context, warnings } = await runSignedIn(shared, credentials, anonymous, {
    ...timeLimitOf(endsAt - performance.now()),
    knownLocations: [...knownLocations.signedIn, ...hidden],
  });
  return outcomeOf(merged(warningsOf(anonymous), warnings), anonymous, context);
}

function timeLimitOf(ms: number) {
  const passMs = Math.max(Math.round(ms), 0);
  return { passMs, signal: AbortSignal.timeout(passMs) };
}

const outcomeOf = (warnings: Warnings, ...passes: ScanContext[]) => ({
  warnings,
  unjudgedPaths: passes.flatMap(({ revisits }) => revisits.unjudgedPaths),
});

/** The anonymous pass's warnings about reach are dropped, unless the login was lost and `signedIn` is undefined. */
function merged(anonymous: Warnings, signedIn: Warnings | undefined): Warnings {
  const given = Object.entries(signedIn ?? {}).filter(([, message]) => message);
  const excused = signedIn && ({ thin_coverage: false, app_not_seen: false } as const);
  return { ...anonymous, ...excused, login_required: false, ...Object.fromEntries(given) };
}
