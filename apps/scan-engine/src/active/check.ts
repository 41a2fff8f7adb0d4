import type { Check, CheckContext, ProbeContext } from '../checks/check.js';
import type { AppRequest } from '../crawl/app-request.js';
import type { RuleLocation, Verdict } from '../verdicts/verdict.js';
import { isWrite } from './inputs.js';
import { whyNotSent } from './judge.js';
import { pathTraversal } from './path-traversal.js';
import type { Test } from './probe.js';
import {
  areOfOneForm,
  type Candidate,
  candidatesAt,
  crawledCandidates,
  recordedCandidates,
} from './requests.js';
import { isIndependent, runTests, type Task } from './run-tests.js';
import { sqlInjection } from './sql-injection.js';
import { commandInjection, templateInjection } from './sums.js';
import { reflectedXss, storedXss } from './xss.js';

/** Markers come first: a quote that another test has stored may garble the page that shows them. */
const TESTS = [storedXss, reflectedXss, sqlInjection, commandInjection, templateInjection, pathTraversal];

const MAX_INPUTS_OF_REQUEST = 20;

export const activeTesting: Check = {
  name: 'inputs',
  rules: TESTS.map(({ rule }) => rule),
  probe,
  revisit,
  usesAnyMethod: true,
  // A login in front of an injection leaves it to every user.
  survivesLogin: () => true,
};

async function* probe(context: ProbeContext): AsyncGenerator<Verdict> {
  const { client, progress, revisits, routes } = context;
  const recorded = recordedCandidates(context);
  if (!context.isActive) {
    // The browser has listed its own.
    for (const { request } of recorded.filter(
      (each) => isWrite(each.request) && each.request.source !== 'browser',
    ))
      routes.skipped(request, 'It may change data, so only active testing sends it.');
    return;
  }
  await progress.begin(
    'pentester',
    'Testing inputs actively. This submits forms, and leaves test values in the app.',
  );

  const sendable = recorded.filter(({ request }) => maySend(request, context));
  const candidates = [
    ...(await withinBudget(crawledCandidates(context), context)),
    ...(await withinBudget(sendable, context, context.surface.requests.isPartial)),
  ];
  const work = async (candidate: Candidate) => {
    const { request } = candidate;
    const tasks = tasksOf(candidate, TESTS).filter(
      ({ test: { rule }, input }) => !revisits.has({ ...request, rule, parameter: input.name }),
    );
    return tasks.length > 0 ? runTests(context, request, tasks) : [];
  };

  const together = candidates.filter(({ request }) => isIndependent(request));
  // Each of the others is a batch, so that the session is checked after it.
  const alone = candidates.filter(({ request }) => !isIndependent(request)).map((candidate) => [candidate]);
  for (const batch of [together, ...alone]) {
    for await (const verdicts of client.inBatches(batch, work)) yield* verdicts;
  }
}

const tasksOf = ({ request, inputs }: Candidate, tests: Test[]): Task[] =>
  tests.flatMap((test) =>
    inputs.filter((input) => test.appliesTo?.(request, input) ?? true).map((input) => ({ test, input })),
  );

function maySend(request: AppRequest, { routes }: CheckContext): boolean {
  const reason = whyNotSent(request);
  if (!reason) return true;
  // Another button of the form may be used.
  const button = (request.form && request.labels?.[0]?.slice(0, 60)) ?? '';
  routes.skipped(request, button ? `The button "${button}" was not used. ${reason}` : reason, button);
  return false;
}

async function withinBudget(candidates: Candidate[], context: CheckContext, isPartial = false) {
  const { limits, progress, routes } = context;
  let left = limits.probes;
  let isCut = isPartial;
  const kept = candidates.map(({ request, inputs }) => {
    const some = inputs.slice(0, Math.min(left, MAX_INPUTS_OF_REQUEST));
    left -= some.length;
    isCut ||= some.length < inputs.length;
    if (some.length === 0)
      routes.skipped(
        request,
        inputs.length > 0 ? "It is beyond the preset's budget." : 'It has no input to test.',
      );
    return { request, inputs: some };
  });
  if (isCut) {
    await progress.warn(
      'active_budget_reached',
      `Active testing probed at most ${limits.probes} inputs of GETs and as many of other requests, and ${MAX_INPUTS_OF_REQUEST} of each request. A higher preset probes more.`,
    );
  }
  return kept;
}

async function revisit(location: RuleLocation, context: CheckContext): Promise<Verdict | undefined> {
  const { rule, url, method = 'GET', parameter } = location;
  const unjudged = (doubt: string): Verdict => ({
    url,
    method,
    parameter,
    sightings: [],
    covered: [],
    doubt,
  });
  if (!context.isActive) return unjudged('Only a scan with active testing can test it again.');
  if (!context.scope.allows(url)) return undefined;

  const tests = TESTS.filter((test) => test.rule === rule);
  const candidates = await candidatesAt(location, context);
  const sendable = candidates.filter(({ request }) => !whyNotSent(request));
  const verdicts: Verdict[] = [];
  for (const candidate of sendable) {
    const tasks = tasksOf(candidate, tests);
    if (tasks.length > 0) verdicts.push(...(await runTests(context, candidate.request, tasks)));
  }

  // It is fixed only if it is in every form, since the finding does not say which one had it.
  const skipped = candidates.find(
    ({ request }) => whyNotSent(request) && !sendable.some((sent) => areOfOneForm(sent.request, request)),
  );
  const verdict =
    verdicts.find(({ sightings }) => sightings.length > 0) ??
    verdicts.find(({ covered }) => covered.length === 0) ??
    (skipped
      ? unjudged(`The ${method} to ${url.pathname} was not sent. ${whyNotSent(skipped.request)}`)
      : verdicts[0]);
  return verdict
    ? { ...verdict, url }
    : unjudged(
        `Nothing that the scan reached still sends ${parameter} to ${url.pathname}, though the app may still take it.`,
      );
}
