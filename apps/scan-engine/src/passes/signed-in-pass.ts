import { type Credentials, LOGIN_LOST, LOGIN_UNCONFIRMED } from '@sortie/contracts';
import { LoginError } from '@sortie/engine-kit';
import { AccessTest } from '../access/access-test.js';
import type { AccessStep } from '../checks/check.js';
import { SignInCookies } from '../login/sign-in-cookies.js';
import { contextOf, type PassPlan, type ScanContext, type Shared } from '../scan-context.js';
import { runPass, warningsOf } from './pass.js';
import { requireOrigin, sessionOf } from './session.js';
import { visitorsOf } from './visitors.js';

/** Looks at the target with the login, until it is done or the login is lost. In that case it gives no `warnings`. */
export async function runSignedIn(
  shared: Shared,
  credentials: Credentials,
  anonymous: ScanContext,
  plan: Pick<PassPlan, 'knownLocations' | 'passMs' | 'signal'>,
) {
  const { label, check, browserSignIn } = credentials;
  const signIn = credentials.signIn && new SignInCookies(new URL(credentials.signIn.url));
  const { session, proof, segments, signedIn } = sessionOf(shared, credentials, {
    signal: plan.signal,
    anonymous,
    watching: signIn && ((send) => signIn.watching(send)),
  });
  const earlierDoubt = anonymous.recogniser.mismatch;
  const accessTest = new AccessTest(visitorsOf(shared, anonymous, plan));
  const access: AccessStep = {
    run: () => accessTest.run(context),
    verdictAt: (location) => accessTest.verdictAt(location),
  };
  const context = contextOf(shared, { ...plan, ...signedIn, signIn, earlierDoubt, access });

  const begin = async () => {
    requireOrigin(credentials, shared);
    await shared.progress.begin('recon', `Looking at the target with the login "${label}".`);
    // The runner's session has lain idle, and without a check nothing would tell that it has expired. Only a sign-in
    // of the scan's own shows the flags of its cookie.
    const signsInAfresh = signIn !== undefined || (browserSignIn !== undefined && !check);
    if (!signsInAfresh || !(await session.refresh())) await proof.hasHeld();
    else for (const verdict of signIn?.judge() ?? []) await context.results.add(verdict);
    // This page usually shows which link signs out, in case a seed or a sitemap names it first.
    if (check) await context.client.get(new URL(check.url));
  };

  try {
    await runPass(context, begin);
  } catch (error) {
    if (!(error instanceof LoginError)) throw error;
    await shared.progress.warn(
      LOGIN_LOST,
      `The login "${label}" was lost: ${error.message}. The scan keeps what it had found, and verifies no fix.`,
    );
    return { context, warnings: undefined };
  }
  const warnings = {
    ...warningsOf(context),
    ...accessTest.warnings,
    session_ended: segments.warning,
    [LOGIN_UNCONFIRMED]:
      !proof.isGiven &&
      `Nothing showed that the app accepts the login "${label}": no page was served with it and refused without it. So no fix behind it was verified. See that its credentials are current, and give it a check.`,
  };
  return { context, warnings };
}
