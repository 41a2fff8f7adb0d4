import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { text } from 'node:stream/consumers';
import { expect } from '@jest/globals';
import { jobEvent, secretEvent } from '@sortie/contracts';
import { parseJob } from '@sortie/engine-kit';
import { findChromium } from '@sortie/local-servers';
import { ENGINE_FILE } from '../index.js';
import { scan as runJob } from '../scan.js';

const engineLine = jobEvent.or(secretEvent);

export const jobFor = (
  scanUrl,
  {
    rules = {},
    modelPreset = 'medium',
    visibility = 'localhost',
    isRetest = false,
    findings,
    maskedFindings,
    apps,
    credentials,
    otherCredentials,
    addresses,
    // Null stands for a server that has none.
    retireJs = {},
  } = {},
) => ({
  id: randomUUID(),
  scanId: randomUUID(),
  attempt: 1,
  target: { id: randomUUID(), domain: 'test', scanUrl, visibility, network: 'default' },
  engine: 'sortie',
  imageRef: ENGINE_FILE,
  imageDigest: `sha256:${'0'.repeat(64)}`,
  modelPreset,
  rules: { maxRequestsPerSecond: 1000, ...rules },
  isRetest,
  findings,
  maskedFindings,
  apps,
  credentials,
  otherCredentials,
  addresses,
  retireJs: retireJs ?? undefined,
});

/** Starts the built bundle as a runner does: in another folder, with an empty environment. */
export function spawnEngine(input, { env = {}, engineFile = ENGINE_FILE } = {}) {
  const child = spawn(process.execPath, [engineFile], { cwd: tmpdir(), env });
  child.stdin.end(typeof input === 'string' ? input : JSON.stringify(input));
  return child;
}

/** Runs the engine to its end. */
export async function runEngine(input, options) {
  const child = spawnEngine(input, options);
  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { exitCode, stderr, ...resultOf(stdout) };
}

/** Holds every line that the engine wrote to the protocol. */
function resultOf(stdout) {
  const events = stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => engineLine.parse(JSON.parse(line)));
  const ofType = (wanted) => events.filter(({ type }) => type === wanted);
  expect(ofType('status')).toEqual([]);

  const findings = ofType('finding').map(({ finding, login }) => ({ ...finding, login }));
  const coverage = ofType('coverage');
  return {
    stdout,
    events,
    findings,
    coverage,
    routes: ofType('route'),
    profiles: ofType('app'),
    reasonFor: ({ id }) => ofType('inconclusive').find(({ findingIds }) => findingIds.includes(id))?.reason,
    ruleIds: [...new Set(findings.map(({ ruleId }) => ruleId))].sort(),
    // Most tests choose to have no browser, so that warning is only among the events.
    warnings: Object.fromEntries(
      ofType('warning').flatMap(({ code, message }) => (code === 'no_browser' ? [] : [[code, message]])),
    ),
    findingsOf: (id) => findings.filter(({ ruleId }) => ruleId === id),
    /** As the findings service decides it: the same tool, rule, method, parameter, login and URL. */
    covers: ({ ruleId, affectedUrl, method, parameter, login }) =>
      coverage.some(
        (event) =>
          event.tool === 'sortie' &&
          event.rules.some((rule) => rule.ruleId === ruleId) &&
          event.urls.includes(affectedUrl) &&
          event.method === method &&
          (event.login ?? '') === (login ?? '') &&
          (parameter ? event.parameters?.includes(parameter) : !event.parameters),
      ),
  };
}

/** A scan by the built bundle, which is expected to run to its end. */
export async function scanWithBundle(scanUrl, options = {}) {
  const result = await runEngine(jobFor(scanUrl, options), {
    ...options,
    env: { ...options.env, ...(options.browser && { SVC_CHROMIUM_PATH: findChromium() }) },
  });
  expect({ exitCode: result.exitCode, stderr: result.stderr }).toEqual({ exitCode: 0, stderr: '' });
  return result;
}

/** The same from source and in this process, which saves starting one, unless it needs an environment of its own. */
export async function scan(scanUrl, options = {}) {
  if (options.env) return scanWithBundle(scanUrl, options);
  let stdout = '';
  const emit = (event) => Promise.resolve(void (stdout += `${JSON.stringify(event)}\n`));
  await runJob(parseJob(JSON.stringify(jobFor(scanUrl, options))), emit, options.browser && findChromium());
  return resultOf(stdout);
}
