import { type Credentials, type Job, job as jobSchema, type JobEvent } from '@sortie/contracts';
import { classifyAddress, messageOf } from '@sortie/domain';
import { findBrowser } from '../engines/browser.js';
import type { PreparedEngine } from '../engines/engines.js';
import { runEngine } from '../engines/run-engine.js';
import { credentialsOf } from '../logins/credentials.js';
import { type Entry, excludedPathsOf, identitiesOf } from '../logins/entry.js';
import { findLogin, openLogin } from '../logins/open-login.js';
import { refuseActiveTesting } from '../preflight/active-testing.js';
import { checkReachable, checkScope, type Endpoint } from '../preflight/endpoint.js';
import { refuseExternalHosts } from '../preflight/external-hosts.js';
import { rulesForEngine, tightenRules } from '../preflight/tighten-rules.js';
import { timeAllowed } from '../preflight/time-allowed.js';
import { providerKeysOf, routesFor } from '../settings/models.js';
import { firstProblemOf } from '../support/validation.js';
import type { JobContext } from './job-context.js';
import { preflightFailed } from './job-ending.js';
import { fetchKnownFindings } from './known-findings.js';

/** A job that has passed every check which needs no contact with its target. */
interface Admitted {
  job: Job;
  endpoint: Endpoint;
  login: Entry | undefined;
  engine: PreparedEngine;
  /** What the runner will not do of what the job asks. */
  refusals: JobEvent[];
}

/** Takes a job through preflight and its engine. Resolves only if the engine ran to a clean end. */
export async function runScan(offered: unknown, context: JobContext): Promise<void> {
  const { settings, engines, ownerId, uploader, signal, log } = context;

  const job = readJob(offered);
  timeAllowed(job.rules, new Date());
  const endpoint = await checkScope(job.target, settings.allowedTargets, signal);
  const login = await findLogin(job, settings.authFile);
  const rules = tightenRules(job, { ...settings, excludePaths: login && excludedPathsOf(login) });

  const engine = await engines.prepare(job, {
    ownerId,
    isLoopbackTarget: endpoint.addresses.some((address) => classifyAddress(address) === 'loopback'),
    onFetch: () => uploader.add({ type: 'status', status: 'provisioning' }, signal),
    signal,
  });
  try {
    const refusals = [
      refuseActiveTesting(job.rules, settings),
      refuseExternalHosts(job.rules, settings.allowedTargets),
    ].filter((refusal) => refusal !== undefined);
    await scanTarget({ job: { ...job, rules }, endpoint, login, engine, refusals }, context);
  } finally {
    // A failed clean-up does not change the scan's outcome.
    await engine.remove().catch((cause: unknown) => {
      log.error({ reason: messageOf(cause) }, 'Could not remove what is left of the engine');
    });
  }
}

function readJob(offered: unknown): Job {
  const { data: job, error } = jobSchema.safeParse(offered);
  if (job) return job;
  throw preflightFailed(
    `The runner cannot read this job (${firstProblemOf(error)}). Upgrade it to the server's version.`,
  );
}

async function scanTarget(admitted: Admitted, context: JobContext): Promise<void> {
  const { job, endpoint, engine } = admitted;
  const { settings, server, uploader, limits, secrets, signal } = context;

  const { warning, ...known } = await fetchKnownFindings(job, server, signal);
  // A pull or an outage may have outlasted the testing window.
  timeAllowed(job.rules, new Date());
  await checkReachable(endpoint, signal);
  const [credentials, ...others] = await signIn(admitted, context);
  const login = credentials?.label;

  // Until the server knows that scanning has begun, it may offer the job to another runner.
  await context.noteStarted();
  await uploader.add({ type: 'status', status: 'running', login }, signal);
  if (warning) await uploader.add({ ...warning, message: secrets.redact(warning.message) }, signal);
  for (const refusal of admitted.refusals) await uploader.add(refusal, signal);
  await uploader.untilAcknowledged(signal);

  providerKeysOf(settings.models).forEach(secrets.add);
  const time = timeAllowed(job.rules, new Date());
  const engineJob = {
    ...job,
    ...rulesForEngine({ ...job.rules, maxMinutes: time.minutes }),
    ...known,
    addresses: endpoint.policy,
    credentials,
    otherCredentials: others.length > 0 ? others : undefined,
    ...routesFor(settings.models, job.modelPreset),
  };
  const sink = { add: (event: JobEvent, stop: AbortSignal) => uploader.add(stampLogin(event, login), stop) };
  const { maxOutputMib } = settings;
  await limits.during(time, () => runEngine(engine, engineJob, { sink, secrets, maxOutputMib, signal }));
}

/** The entry's own session, and then those of its others. */
async function signIn({ job, endpoint, login }: Admitted, { settings, secrets, signal }: JobContext) {
  if (!login) return [];
  const all = identitiesOf(login).map((one) => credentialsOf(one, new URL(job.target.scanUrl)));
  all.flatMap((credentials) => credentials.secrets).forEach(secrets.add);

  const surroundings = { addresses: endpoint.policy, signal, executablePath: findBrowser(settings) };
  const opened: Credentials[] = [];
  for (const credentials of all) opened.push(await openLogin(credentials, job, surroundings, secrets.add));
  return opened;
}

/**
 * An engine that was given a login is taken to have used it, unless it says otherwise. Were its findings taken for
 * anonymous, an anonymous scan could close them.
 */
function stampLogin(event: JobEvent, label: string | undefined): JobEvent {
  if (label === undefined) return event;
  if (event.type === 'finding') return { ...event, login: event.login ?? label };
  const takesLogin = event.type === 'coverage' || event.type === 'app' || event.type === 'route';
  return takesLogin && event.login === undefined ? { ...event, login: label } : event;
}
