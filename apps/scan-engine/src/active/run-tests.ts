import { someOf } from '@sortie/domain';
import { whatWasSeen } from '@sortie/engine-kit';
import type { CheckContext } from '../checks/check.js';
import type { AppRequest } from '../crawl/app-request.js';
import type { Page } from '../http/page.js';
import { observationOf } from '../recognition/observer.js';
import { isTurnedAway } from '../replies/answers.js';
import type { Verdict } from '../verdicts/verdict.js';
import { doubtAboutOrdinary, doubtAboutProbe } from './doubts.js';
import { type Input, isWrite } from './inputs.js';
import { type Outcome, Probe, renewed, type Subject, type Test } from './probe.js';
import { ShowingPages } from './showing-pages.js';
import { watchStartPage } from './start-page-watch.js';
import { needsToken, Visitor } from './visitor.js';

export interface Task {
  test: Test;
  input: Input;
}

type Result = Task & Outcome;

/** No value in a field gets past these. */
const DEAD_ENDS = new Set([405, 415, 419, 429, 501, 502, 503, 504]);

/** Whether its tests may run beside those of other requests. */
export const isIndependent = (request: AppRequest): boolean => !isWrite(request) && !needsToken(request);

/** Runs tests on the inputs of one request, which must have been judged safe to send. */
export async function runTests(
  context: CheckContext,
  request: AppRequest,
  tasks: Task[],
): Promise<Verdict[]> {
  const run = () => (isWrite(request) ? testWrite : testRead)(context, request, tasks);
  const results = await (isIndependent(request) ? run() : context.writes.turn.runExclusive(run));
  return results.map(({ test: { rule }, input, sighting, doubt }) => ({
    url: request.url,
    method: request.method,
    parameter: input.name,
    sightings: sighting ? [{ rule, ...sighting }] : [],
    covered: sighting || !doubt ? [rule] : [],
    doubt,
  }));
}

async function testRead(context: CheckContext, request: AppRequest, tasks: Task[]): Promise<Result[]> {
  const formPage = needsToken(request) ? await formPageOf(context, request) : undefined;
  const ordinary = await new Visitor(context.client).submit(request);
  if (!isTestable(ordinary)) return doubting(tasks, whyUntestable(request, ordinary));
  const subject = subjectOf(context, request, ordinary);
  const doubt = await doubtAboutOrdinary(subject, ordinary, formPage);
  return doubting(await testEach(subject, tasks, doubt), doubt);
}

async function testWrite(context: CheckContext, request: AppRequest, tasks: Task[]): Promise<Result[]> {
  const { client, routes, writes } = context;
  if (writes.isStopped(request)) return doubting(tasks, whyStopped(request));
  const hasAppChanged = await watchStartPage(context);
  const formPage = await formPageOf(context, request);
  const sendOrdinary = () => new Visitor(client).submit(renewed(request));

  await routes.wrote(request, whatIsWritten(request, tasks));
  const ordinary = await sendOrdinary();
  if (await hasAppChanged()) return doubting(tasks, await stop(context, request));
  if (!isTestable(ordinary)) return doubting(tasks, whyUntestable(request, ordinary));
  routes.reached(request, ordinary.status);

  const subject = subjectOf(context, request, ordinary);
  const doubt = await doubtAboutOrdinary(subject, ordinary, formPage);
  const results = await testEach(subject, tasks, doubt);
  // This puts back what an edit form had, and shows that the app took the request to the end.
  const doubtAtEnd = await doubtAboutOrdinary(subject, await sendOrdinary(), formPage);
  return doubting(results, (await hasAppChanged()) ? await stop(context, request) : (doubt ?? doubtAtEnd));
}

const subjectOf = (context: CheckContext, request: AppRequest, ordinary: Page): Subject => ({
  context,
  request,
  ordinary,
  showingPages: new ShowingPages(context, request),
});

const formPageOf = async ({ client }: CheckContext, { form, page }: AppRequest) =>
  form && page && new Visitor(client).open(page);

/** With a `doubt` about the request itself, no more requests are spent on coverage. */
async function testEach(subject: Subject, tasks: Task[], doubt: string | undefined): Promise<Result[]> {
  const { app } = subject.context;
  const results: Result[] = [];
  for (const task of tasks) {
    const probe = new Probe(subject, task.input);
    const outcome = await task.test.run(probe);
    const isOpen = app && !outcome.sighting && !outcome.doubt && !doubt;
    results.push({ ...task, ...outcome, ...(isOpen && { doubt: await doubtAboutProbe(probe, app) }) });
  }
  return results;
}

/** A doubt about the whole request comes before that of a test. */
const doubting = (results: Result[], doubt: string | undefined): Result[] =>
  results.map((result) => ({ ...result, doubt: doubt ?? result.doubt }));

/** An error may come of the sample value alone, so it does not end the tests. */
const isTestable = (page: Page | undefined): page is Page =>
  page !== undefined && !isTurnedAway(page) && !DEAD_ENDS.has(page.status);

const whyUntestable = ({ url }: AppRequest, page: Page | undefined): string =>
  page
    ? `${whatWasSeen(observationOf(page))}, so its inputs were not tested.`
    : `${url.pathname} gave no reply.`;

function whatIsWritten({ form, labels = [] }: AppRequest, tasks: Task[]): string {
  const names = someOf([...new Set(tasks.map(({ input }) => input.name))], 10);
  const button = form && labels[0] ? `, with the button "${labels[0].slice(0, 60)}"` : '';
  return `Test values in ${names}${button}.`;
}

const whyStopped = ({ method, url }: AppRequest): string =>
  `The start page changed after a ${method} to ${url.pathname}, which may have changed a setting or the session.`;

/** If the session had merely expired, the tests are run again, and nothing is said. */
async function stop({ client, progress, writes }: CheckContext, request: AppRequest): Promise<string> {
  const keep = async () => {
    writes.stop(request);
    await progress.warn(
      'form_changed_app',
      `${whyStopped(request)} Nothing more was sent there. Look at the app, and add that path to the target's excludePaths.`,
    );
  };
  await client.onceTrusted({ keep, undo: () => undefined });
  return whyStopped(request);
}
