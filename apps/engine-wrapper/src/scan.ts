import { lookup } from 'node:dns/promises';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { APP_NOT_SEEN, type EngineJob, LOGIN_UNCONFIRMED } from '@sortie/contracts';
import { bareHostOf, classifyAddress } from '@sortie/domain';
import { appNotSeenMessage, type Emit, type EngineEvent, inconclusiveEvents } from '@sortie/engine-kit';
import { hasTrace } from './claims/nuclei-trace.js';
import type { Run } from './claims/run.js';
import { coverageEvents } from './claims/to-coverage.js';
import type { Options } from './command/options.js';
import { prepare } from './command/prepare.js';
import { runTool } from './command/run-tool.js';
import { ToolLog } from './command/tool-log.js';
import { type Engagement, engagementOf } from './engagement.js';
import { judgeFindings } from './recognition/judge-findings.js';
import { recogniseApp } from './recognition/recognise-app.js';
import { siteOf } from './recognition/site.js';
import { readReport } from './report/read-report.js';
import { describeFailures, summaryOf, whyNotReached } from './report/traffic-notes.js';

const NO_CHECK =
  "This scan verifies no fix, because its login has no check. Add one to the runner's auth file.";

export async function scan(job: EngineJob, options: Options, emit: Emit): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'sortie-tool-'));
  try {
    await scanIn(folder, job, options, emit);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function scanIn(folder: string, job: EngineJob, options: Options, emit: Emit): Promise<void> {
  const { name } = options;
  const say = (content: string) => emit({ type: 'message', agent: name, kind: 'thought', content });
  const warn = (code: string, message: string) => emit({ type: 'warning', code, message });
  const engagement = engagementOf(job, options.allowWrites, emit);
  const { limits, rules, traffic, secrets, login } = engagement;
  if (login && options.hasOpenProxy) await refuseOnHostNetwork(name, rules.start);
  const log = new ToolLog(name, secrets, emit);
  const failure = (...faults: (string | undefined)[]) =>
    new Error([...faults, log.lastWords && `Its last output: ${log.lastWords}`].filter(Boolean).join(' '));

  await say(
    `Running ${name} against ${rules.start.href}, at most ${limits.requestsPerSecond} requests a second.`,
  );
  const { files, fault, durationMs, isOutOfTime } = await runGuarded(folder, options, engagement, log);
  await say(summaryOf(traffic));
  const hasUsedOwnLimit = options.coverage === 'zap' && durationMs >= limits.ownMinutes * 60_000;
  if (isOutOfTime || hasUsedOwnLimit)
    await warn('time_limit_reached', `${name} ran out of time before it had finished.`);

  // A report about a target that was never reached holds nothing to keep.
  const notReached = whyNotReached(name, traffic);
  if (notReached) throw failure(fault, notReached);

  // Nuclei writes nothing when it finds nothing. Its trace tells that from a run that broke off.
  const mayBeEmpty = options.coverage === 'nuclei' && (await hasTrace(files.trace));
  const report = await readReport(files.report, { ...engagement, mayBeEmpty }, emit);
  if (fault ?? report.fault) throw failure(fault ?? `${name} ${report.fault}`);

  const failures = describeFailures(traffic);
  if (failures) await warn('requests_failed', failures);
  const run = { job, files, traffic, hasUsedOwnLimit, reported: report.rules, format: report.format };
  for await (const event of evidenceOf(run, options, engagement)) await emit(event);
  await emit({ type: 'progress', percent: 100 });
}

/** To reach a loopback target a container joins the host's network, where every local user can use an open proxy. */
async function refuseOnHostNetwork(name: string, target: URL): Promise<void> {
  const addresses = await lookup(bareHostOf(target), { all: true });
  if (!addresses.some(({ address }) => classifyAddress(address) === 'loopback')) return;
  throw new Error(
    `${name} has a proxy with no password, which would lend the login to every user of this machine. Give the target an address that is not loopback. On a machine that only you use, you can build the image without --open-proxy.`,
  );
}

/** The events beyond the findings: which app answered, and the coverage. */
async function* evidenceOf(
  run: Run,
  { coverage }: Options,
  engagement: Engagement,
): AsyncGenerator<EngineEvent> {
  const { login } = engagement;
  const [site, isCrawler] = [siteOf(engagement), coverage === 'zap'];
  const survey = await recogniseApp(site, engagement, isCrawler);
  const { doubt } = survey.current;
  if (survey.profile) yield { type: 'app', profile: survey.profile };
  if (doubt) yield { type: 'warning', code: APP_NOT_SEEN, message: appNotSeenMessage(doubt) };
  // To a key that it no longer takes, an app may answer 404, which looks just like a fix.
  if (login?.isUnchecked) yield { type: 'warning', code: LOGIN_UNCONFIRMED, message: NO_CHECK };
  if (!coverage) return;

  const inconclusives = await judgeFindings({ site, engagement, survey, isCrawler });
  // The wrapper's own requests count only if the session outlived them too.
  await login?.confirm();
  yield* await coverageEvents(coverage, run, !doubt && !login?.isLost && !login?.isUnchecked);
  yield* inconclusiveEvents(inconclusives);
}

async function runGuarded(folder: string, options: Options, engagement: Engagement, log: ToolLog) {
  const proxy = await engagement.guard.startProxy();
  engagement.secrets.add(proxy.password);
  try {
    const launch = await prepare(options, engagement, proxy, folder);
    return { files: launch.files, ...(await runTool(launch, options, engagement.limits.toolMs, log)) };
  } finally {
    await proxy.close();
  }
}
