// A short run by default. `npm run test:faults` sets the seed and the count; docs/internals/faults.md describes the method.
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { startDemoTarget } from '@sortie/demo-target';
import { isAlive } from '@sortie/local-servers';
import { createClient } from '@sortie/sdk';
import { makeTestFolder } from '@sortie/testing';
import { inject } from './support/inject.js';
import { Installation, TIMEOUT_SECONDS } from './support/installation.js';
import { readTheRest, readUnprompted } from './support/outcome.js';
import { PersistentClient } from './support/persistent-client.js';
import { KINDS, planFaults } from './support/plan.js';
import { checkTheRest, checkUnprompted } from './support/promises.js';
import { Workload } from './support/workload.js';
import { useSortieCommand } from '@sortie/harness/sortie-command';
import { makeCertificate, startHttpsService } from '@sortie/harness/stand-ins/https-service';
import { Receiver } from '@sortie/harness/stand-ins/receiver';

/** Its first faults overlap: both findings services die with events waiting, and then NATS's store, PostgreSQL and Redis go. */
const SHORT_RUN = { seed: 22_371, count: 4 };

const { SORTIE_FAULT_SEED, SORTIE_FAULT_COUNT } = process.env;
const seed = Number(SORTIE_FAULT_SEED ?? SHORT_RUN.seed);
const count = Number(SORTIE_FAULT_COUNT ?? SHORT_RUN.count);
/** A run in which hardly any work got done would prove nothing, so each check must have looked at this many things. */
const MIN_CHECKED = Math.ceil(count / 10);
/** How long a fault waits for its moment. One that waited long would no longer overlap. */
const MOMENT_SECONDS = { alone: 30, overlapping: 2 };
const TIME_LIMIT_MS = (3 * TIMEOUT_SECONDS + 60 * count) * 1000;

const isFullRun = SORTIE_FAULT_COUNT !== undefined;
const say = (line) => isFullRun && process.stdout.write(`${line}\n`);
const sortie = useSortieCommand();
let dataDir, demo, https;
let needsLogs = false;

beforeAll(async () => {
  const certificate = await makeCertificate();
  [dataDir, demo, https] = await Promise.all([
    makeTestFolder(),
    startDemoTarget({}),
    startHttpsService(certificate),
  ]);
  await writeFile(join(dataDir, 'ca.pem'), certificate.cert);
});
afterAll(async () => {
  https.close();
  await demo.close();
  if (needsLogs) {
    const kept = await mkdtemp(join(tmpdir(), `sortie-faults-${seed}-`));
    await cp(join(dataDir, 'logs'), kept, { recursive: true });
    process.stdout.write(`The logs are kept in ${kept}\n`);
  }
  await rm(dataDir, { recursive: true, force: true });
});

test('a seed always gives the same faults, and twenty of them are one of each kind', () => {
  const kindsOf = (faults) => faults.map(({ action, service, server }) => `${action} ${service ?? server}`);

  expect(planFaults(7, 100).slice(0, 30)).toEqual(planFaults(7, 30));
  expect(planFaults(8, 30)).not.toEqual(planFaults(7, 30));
  expect(kindsOf(planFaults(7, 20)).sort()).toEqual(kindsOf(KINDS).sort());
});

test(
  `nothing is lost or doubled in ${count} faults of seed ${seed}`,
  async () => {
    say(`Seed ${seed}, ${count} faults. A + marks one that does not wait for the recovery from the last.`);
    needsLogs = true;
    const run = await startRun();
    try {
      await injectFaults(run);
    } finally {
      await run.workload.finish();
    }
    const checks = await settleAndCheck(run);
    printSummary(checks, run);

    const broken = Object.entries(checks).filter(([, { problems }]) => problems.length > 0);
    expect(broken.map(([promise, { problems }]) => [promise, problems.slice(0, 10)])).toEqual([]);
    expect(Object.keys(checks).filter((promise) => checks[promise].checked < MIN_CHECKED)).toEqual([]);
    expect(run.receiver.complaints).toEqual([]);

    const pids = Object.values(await run.installation.pids());
    expect(new Set(pids).size).toBe(pids.length);
    expect((await run.installation.command.stop()).code).toBe(0);
    expect(pids.filter(isAlive)).toEqual([]);
    needsLogs = isFullRun;
  },
  TIME_LIMIT_MS,
);

async function startRun() {
  const installation = await Installation.start(sortie, dataDir, {
    SVC_OUTBOUND_ALLOW: https.host,
    SVC_OUTBOUND_CA_FILE: join(dataDir, 'ca.pem'),
  });
  const { baseUrl, apiKey, adminToken } = installation.credentials;
  const { admin } = createClient({ baseUrl, token: adminToken });
  const [{ id }] = (await admin.listAccounts()).accounts;
  await admin.updateAccount({ id, rateLimitPerMinute: 1_000_000 });

  const client = new PersistentClient(installation.gateways, apiKey);
  const workload = new Workload(installation, client);
  const receiver = https.add('hook', new AnnouncingReceiver(workload));
  await workload.start(demo.url, receiver);
  return { installation, client, workload, receiver };
}

class AnnouncingReceiver extends Receiver {
  constructor(workload) {
    super({ now: () => new Date() }, 'a secret');
    this.workload = workload;
  }

  answer(...request) {
    this.workload.announce('webhook');
    return super.answer(...request);
  }
}

async function injectFaults({ installation, workload }) {
  const began = performance.now();
  for (const [index, fault] of planFaults(seed, count).entries()) {
    if (!fault.overlaps) await installation.untilRecovered();

    let when = `while no ${fault.moment} began`;
    const what = await inject(installation, fault, async () => {
      if (await workload.untilMoment(fault.moment, MOMENT_SECONDS[fault.overlaps ? 'overlapping' : 'alone']))
        when = `${fault.delayMs} ms into the next ${fault.moment}`;
      await delay(fault.delayMs);
    });
    const seconds = Math.round((performance.now() - began) / 1000);
    say(
      `${String(index + 1).padStart(4)} ${String(seconds).padStart(5)} s ${fault.overlaps ? '+' : ' '} ${what}, ${when}`,
    );
  }
  await installation.untilRecovered();
}

/** Waits for as long as the platform keeps getting nearer to what is due. */
async function settleAndCheck(run) {
  let outcome, checks;
  for (let fewest = Infinity, deadline = Infinity; fewest > 0 && performance.now() < deadline;) {
    if (outcome) await delay(1000);
    outcome = await readUnprompted(run);
    checks = checkUnprompted(outcome, run.workload);
    const outstanding = Object.values(checks).flatMap(({ problems }) => problems).length;
    if (outstanding < fewest) [fewest, deadline] = [outstanding, performance.now() + TIMEOUT_SECONDS * 1000];
  }
  return {
    ...checks,
    ...checkTheRest({ ...outcome, ...(await readTheRest(run, outcome)) }, run.workload, run.client),
  };
}

function printSummary(checks, { client, receiver }) {
  say('');
  for (const [promise, { checked, problems }] of Object.entries(checks))
    say(`${problems.length === 0 ? 'ok    ' : 'BROKEN'} ${String(checked).padStart(6)}  ${promise}`);
  const { unavailable, cutOff } = client.replies;
  const repeats = receiver.events.length - new Set(receiver.events.map(({ id }) => id)).size;
  say(
    `\nOn the way, ${unavailable} requests got a 503, ${cutOff} got no answer, and ${repeats} webhooks came again.`,
  );
}
