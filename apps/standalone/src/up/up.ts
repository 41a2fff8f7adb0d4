import { EXIT_CODES, ExitError, runScan, UsageError } from '@sortie/cli';
import { DEFAULT_NETWORK, hasEnded } from '@sortie/contracts';
import { startDemoTarget } from '@sortie/demo-target';
import { pause } from '@sortie/domain';
import { checkPortIsFree } from '@sortie/gateway';
import { ensureFonts, ensureInstalled, LocalServersError, startServers } from '@sortie/local-servers';
import { type Client, createClient } from '@sortie/sdk';
import { createLogger, DAY, limitHeapGrowth, logFile, SettingsError, Shutdown } from '@sortie/service-kit';
import { startPlatform } from '../platform/start-platform.js';
import { DataFolder } from './data-folder.js';
import { ensureLocalAccount } from './local-account.js';
import { startLocalRunner } from './local-runner.js';
import { describeSignInLink, printLinks, printResult, say } from './output.js';
import { readUpSettings, serviceEnvironment, type UpSettings } from './settings.js';

export interface UpOptions {
  url?: string;
  once: boolean;
  demo: boolean;
  runner: boolean;
  split: boolean;
  replicas: number;
}

/** Runs until the signal aborts, or with `once` until the scan has ended. It leaves nothing running. */
export async function up(options: UpOptions, signal: AbortSignal): Promise<void> {
  limitHeapGrowth();
  const shutdown = new Shutdown(createLogger('standalone', 'warn', process.stderr));
  signal.addEventListener('abort', () => say('Stopping…'));
  try {
    const settings = readUpSettings(process.env);
    await checkPortIsFree(settings.address);
    const { client, folder, apiKey } = await startEverything(options, settings, shutdown, signal);

    const demoUrl = options.demo && options.url === undefined ? await startDemo(folder, shutdown) : undefined;
    const wantsDemoScan = options.runner && (options.once || !folder.state.hasScannedDemo);
    const url = options.url ?? (wantsDemoScan ? demoUrl : undefined);

    signal.throwIfAborted();
    // The user's own app may take an hour, so they get a link now as well as afterwards.
    if (options.url !== undefined && !options.once)
      say(`Watch the scan at ${await describeSignInLink(settings.origin, apiKey)}`);
    const tags = url === demoUrl ? ['demo'] : [];
    const run = url === undefined ? undefined : await scanLocally(client, url, tags, signal);
    const { scan, failure } = run ?? {};
    if (scan && hasEnded(scan.status) && !signal.aborted) await printResult(client, scan);
    if (scan?.status === 'completed' && url === demoUrl) folder.remember({ hasScannedDemo: true });

    if (failure) {
      if (options.once) throw new ExitError(EXIT_CODES.unfinished, failure);
      say(failure);
    }
    if (options.once) return;
    if (!signal.aborted) {
      const { origin } = settings;
      const signInLink = await describeSignInLink(origin, apiKey);
      printLinks({ origin, signInLink, folder, demoUrl, targetId: scan?.targetId });
    }
    while (!signal.aborted) await pause(DAY, signal);
  } catch (error) {
    if (signal.aborted && error === signal.reason) {
      if (options.once) throw new ExitError(EXIT_CODES.unfinished, 'Stopped before the scan began.');
      return;
    }
    throw error instanceof SettingsError ? new UsageError(error.message) : error;
  } finally {
    await shutdown.run();
  }
}

/** Generous, since a step that is given up on could leave a process behind. */
const STOP_SECONDS = 120;

async function startEverything(
  options: UpOptions,
  settings: UpSettings,
  shutdown: Shutdown,
  signal: AbortSignal,
) {
  const folder = new DataFolder(settings.dataDir);
  const servers = await startServers({
    dataDir: settings.dataDir,
    given: settings.givenServers,
    say,
    onPidsChanged: (pids) => folder.notePids(pids),
  });
  shutdown.add('the servers', servers.stop, STOP_SECONDS);

  signal.throwIfAborted();

  // Only now is the folder locked, and this process's to write in.
  folder.open();
  shutdown.add('the data folder', () => folder.close());
  folder.notePids({ standalone: process.pid, ...servers.pids() });

  // A single scan prints no PDF.
  const printsPdfs = !options.once;
  if (printsPdfs || (options.runner && settings.runner.settings.usesBrowser))
    await prepareBrowser(printsPdfs);

  const env = await serviceEnvironment(process.env, servers, folder, settings.origin);
  const platform = await startPlatform({
    env,
    logPath: folder.logPath,
    split: options.split,
    replicas: options.replicas,
    say,
    onPid: (name, pid) => folder.notePids({ [name]: pid }),
  });
  shutdown.add('the services', platform.stop, STOP_SECONDS);

  signal.throwIfAborted();
  const baseUrl = `${settings.origin}/api/v1`;
  const adminToken = env.SVC_ADMIN_TOKEN;
  const { apiKey, launcherKey } = await ensureLocalAccount(baseUrl, adminToken, folder);
  const client = createClient({ baseUrl, apiKey: launcherKey });

  if (options.runner) {
    const log = createLogger('runner', settings.logLevel, logFile(folder.logPath));
    const runner = await startLocalRunner(client, folder, { baseUrl, log, ...settings.runner });
    shutdown.add('the runner', () => runner.stop(), STOP_SECONDS);
  }

  folder.publish({ baseUrl, apiKey, adminToken, natsUrl: servers.natsUrl });
  say(`Sortie is ready at ${settings.origin}`);
  return { client, folder, apiKey };
}

/** Keeps the port of the last start where it can, because another port is another target. */
async function startDemo(folder: DataFolder, shutdown: Shutdown): Promise<string> {
  const demo = await startDemoTarget({ port: folder.state.demoPort }).catch(() => startDemoTarget({}));
  shutdown.add('the demo', () => demo.close());
  folder.remember({ demoPort: demo.port });
  return demo.url;
}

/** Scans from the local runner's network, where it registers the target if that is new. */
async function scanLocally(client: Client, url: string, tags: string[], signal: AbortSignal) {
  const { targets } = await client.targets.list({ scanUrl: url, limit: 100 });
  const known = targets.find(({ network }) => network === DEFAULT_NETWORK);
  const target = known ?? (await client.targets.create({ domain: url, tags })).target;
  return runScan(client, { targetId: target.id }, signal, process.stdout);
}

/** Sortie starts without these too. */
async function prepareBrowser(needsFonts: boolean): Promise<void> {
  const warn = (consequence: string) => (error: unknown) => {
    if (!(error instanceof LocalServersError)) throw error;
    say(`${error.message} ${consequence}`);
  };
  await ensureInstalled(['chromium'], say).catch(
    warn('Until then, there are no PDFs, and scans have no browser.'),
  );
  if (needsFonts)
    await ensureFonts(say).catch(warn('Until then, PDFs may lack the letters of some scripts.'));
}
