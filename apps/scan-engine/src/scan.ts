import type { EngineJob } from '@sortie/contracts';
import { counted, messageOf, someOf } from '@sortie/domain';
import type { Emit } from '@sortie/engine-kit';
import type { Tally } from './http/client.js';
import { Secrets } from './login/secrets.js';
import { runPasses } from './passes/run-passes.js';
import { type KnownLocations, knownLocationsOf } from './revisits/known-locations.js';
import { type Shared, sharedOf, type Warnings } from './scan-context.js';

/** Runs a job, as a full scan or a retest. Throws if it cannot. */
export async function scan(job: EngineJob, emit: Emit, browserPath?: string): Promise<void> {
  const values = [job.credentials, ...(job.otherCredentials ?? [])].flatMap((login) => login?.secrets ?? []);
  const secrets = new Secrets(values, new URL(job.target.scanUrl).origin);
  try {
    await run(sharedOf(job, secrets, emit, browserPath));
  } catch (error) {
    throw new Error(secrets.mask(messageOf(error)), { cause: error });
  }
}

async function run(shared: Shared): Promise<void> {
  const { job, scope, progress, findings, tally } = shared;
  const known = [...(job.findings ?? []), ...(job.maskedFindings ?? [])];
  const knownLocations = knownLocationsOf(known, job.credentials?.label);
  const passes = await runPasses(shared, knownLocations).finally(() => {
    progress.close();
    return findings.flush();
  });

  // Judged last, since an app whose pages are broken may still serve files that it should not.
  if (tally.serverErrors > 0 && tally.answered === 0) {
    throw new Error(
      `Nothing could be tested because every reply from ${scope.start.origin} was a server error (5xx).`,
    );
  }
  const warnings = {
    ...passes.warnings,
    ...aboutKnownFindings(knownLocations, passes.unjudgedPaths),
    ...aboutReplies(tally),
  };
  for (const [code, message] of Object.entries(warnings)) if (message) await progress.warn(code, message);
  await progress.did('summary', `Requests sent: ${tally.sent}. Findings: ${findings.count}.`);
  await progress.complete(100);
}

const aboutKnownFindings = ({ foreign, otherLogins }: KnownLocations, unjudgedPaths: string[]): Warnings => ({
  foreign_findings:
    foreign > 0 &&
    `Left unchecked: ${counted(foreign, 'known finding')} of another tool, or of a rule that this scanner does not have.`,
  other_login_findings:
    otherLogins.length > 0 &&
    `Left unchecked: ${counted(otherLogins.length, 'known finding')} of a login that this scan does not have: ${someOf([...new Set(otherLogins)])}.`,
  locations_not_judged:
    unjudgedPaths.length > 0 &&
    `Known findings could not be judged at ${someOf([...new Set(unjudgedPaths)])}. Those locations are outside the scan's rules, or answered with an error, a login or something else that proves no fix.`,
});

const aboutReplies = ({ throttled, unanswered, cutOff }: Tally): Warnings => ({
  rate_limited: throttled > 0 && 'The target answered 429, so the scan slowed down.',
  incomplete_replies:
    unanswered + cutOff > 0 &&
    `Some requests proved nothing: ${unanswered} got no reply, and ${cutOff} got one that was cut off.`,
});
