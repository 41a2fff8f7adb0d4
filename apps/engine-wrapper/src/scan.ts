import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { EngineJob } from '@sortie/contracts';
import type { Emit } from '@sortie/engine-kit';
import { hasTrace } from './claims/nuclei-trace.js';
import { coverageEvents } from './claims/to-coverage.js';
import { sawTheApp } from './closing-checks.js';
import type { Options } from './command/options.js';
import { prepare } from './command/prepare.js';
import { runTool } from './command/run-tool.js';
import { ToolLog } from './command/tool-log.js';
import { type Engagement, engagementOf } from './engagement.js';
import { limitsOf } from './limits.js';
import { startProxy } from './proxy/server.js';
import { readReport } from './report/read-report.js';
import { summaryOf, trafficWarnings, whyNotReached } from './report/traffic-notes.js';

const LOGIN_UNCONFIRMED = {
  type: 'warning',
  code: 'login_unconfirmed',
  message: "This scan verifies no fix, because its login has no check. Add one to the runner's auth file.",
} as const;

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
  const engagement = engagementOf(job, options.allowWrites, emit);
  const { rules, traffic, login, secrets } = engagement;
  const log = new ToolLog(name, secrets, emit);
  const failure = (...faults: (string | undefined)[]) =>
    new Error([...faults, log.lastWords && `Its last output: ${log.lastWords}`].filter(Boolean).join(' '));

  await say(
    `Running ${name} against ${rules.start.href}, at most ${limitsOf(job).requestsPerSecond} requests a second.`,
  );
  const { files, fault, durationMs } = await runGuarded(folder, job, options, engagement, log);
  await say(summaryOf(traffic));

  // A report about a target that was never reached holds nothing to keep.
  const notReached = whyNotReached(name, traffic);
  if (notReached) throw failure(fault, notReached);

  // Nuclei writes nothing when it finds nothing. Its trace tells that from a run that broke off.
  const mayBeEmpty = options.coverage === 'nuclei' && (await hasTrace(files.trace));
  const report = await readReport(files.report, { start: rules.start, traffic, mayBeEmpty }, emit);
  if (fault ?? report.fault) throw failure(fault ?? `${name} ${report.fault}`);

  const wasThere = await sawTheApp(engagement);
  for (const warning of trafficWarnings(traffic, wasThere)) await emit({ type: 'warning', ...warning });
  if (options.coverage) {
    const run = { job, files, traffic, durationMs, reported: report.rules };
    // To a key that it no longer takes, an app may answer 404, which looks just like a fix.
    if (login?.isUnchecked) await emit(LOGIN_UNCONFIRMED);
    const isSound = wasThere && !login?.isLost && !login?.isUnchecked;
    for (const event of await coverageEvents(options.coverage, run, isSound)) await emit(event);
  }
  await emit({ type: 'progress', percent: 100 });
}

async function runGuarded(
  folder: string,
  job: EngineJob,
  options: Options,
  engagement: Engagement,
  log: ToolLog,
) {
  const proxy = await startProxy(engagement.rules.start, engagement.guard);
  engagement.secrets.add(proxy.password);
  try {
    const launch = await prepare(options, job, proxy, folder);
    return { files: launch.files, ...(await runTool(launch, options, limitsOf(job).toolMs, log)) };
  } finally {
    await proxy.close();
  }
}
