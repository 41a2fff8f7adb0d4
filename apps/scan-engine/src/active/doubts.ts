import { type OwnReplies, whatWasSeen } from '@sortie/engine-kit';
import { showsChange } from '../actions/acknowledgement.js';
import { isSuccess, type Page } from '../http/page.js';
import { observationOf } from '../recognition/observer.js';
import { isAnswer, isGone } from '../replies/answers.js';
import { withParameter } from '../urls.js';
import type { Attempt } from '../verdicts/parameter-replies.js';
import { areAlike, textOf, wordsIn } from './comparison.js';
import { isWrite } from './inputs.js';
import { newMarker, type Probe, type Subject } from './probe.js';

// What keeps a test that found nothing from covering its input.

/** An app turns a form down with these, often in a 200, before any of its fields is used. */
const REJECTION = /^([cx]srf|token|captcha|expired|forgery|required|robot)$/;

/** Whether the app took the request as it was recorded. `formPage` shows which words are always there. */
export async function doubtAboutOrdinary(
  { context: { app, isRevisit }, request }: Subject,
  reply: Page | undefined,
  formPage: Page | undefined,
): Promise<string | undefined> {
  if (!app) return 'The app was not recognised.';
  if (!reply) return `${request.url.pathname} gave no reply.`;
  const seen = observationOf(reply);
  const usual = new Set(formPage && wordsIn(textOf(formPage)));
  const isRejected =
    formPage && wordsIn(textOf(reply)).some((word) => REJECTION.test(word) && !usual.has(word));
  if (isRejected) return `${request.url.pathname} seems to have turned the form down.`;

  const isOwn =
    isSuccess(reply) && (request.method !== 'GET' || !isRevisit)
      ? reply.status === 204 || (await app.ownsPage(reply.url, seen))
      : await app.ownsAnswer(seen);
  // A write that is refused has not got as far as its fields.
  const isTaken = isAnswer(reply) && (!isWrite(request) || reply.status < 400 || isGone(reply));
  return isOwn && isTaken
    ? undefined
    : `${whatWasSeen(seen)}, which does not show that the app took the request.`;
}

/** Whether the app itself dealt with every value of a test. */
export async function doubtAboutProbe(probe: Probe, app: OwnReplies): Promise<string | undefined> {
  const { subject, input, attempts } = probe;
  const { context, request, ordinary } = subject;
  const path = request.url.pathname;
  const isLikeHarmless = (page: Page, value: string) =>
    [{ page: ordinary, value: input.value, isHarmless: true }, ...attempts].some(
      (other) => other.isHarmless && other.page && areAlike(page, other.page, [value, other.value]),
    );

  for (const { value, page } of attempts.filter(({ isHarmless }) => !isHarmless)) {
    if (!page) return `${path} gave no reply to a probe.`;
    const seen = observationOf(page);
    const notOwn = `With a probe in ${input.name}, ${whatWasSeen(seen)}, which is not the app's answer to it.`;
    if (!isAnswer(page)) return notOwn;
    if (context.isRevisit && seen.isCached) return `${path} was answered from a cache.`;
    // A firewall's redirect may lead where the app's does.
    if (!page.redirectsTo && isLikeHarmless(page, value)) continue;

    // The value is tried in the query of a missing path, where only something in front of the app would mind it.
    const url = withParameter(page.url, input.name, value);
    if (await app.ownsProbeAnswer({ ...seen, url }, observationOf(ordinary), repeats({ value, page })))
      continue;
    // It may be what any value gets that the app does not know.
    if (!attempts.some(({ isHarmless }) => isHarmless)) await probe.send(newMarker(), { isHarmless: true });
    if (page.redirectsTo || !isLikeHarmless(page, value)) return notOwn;
  }
  if (!context.isRevisit || (await showsInputIsRead(probe, app))) return undefined;
  return `${path} gave the same reply for every value of ${input.name}, so nothing shows that it read them.`;
}

const repeats = ({ value, page }: Attempt): boolean =>
  page !== undefined && value.length > 2 && textOf(page).includes(value);

/** Closing a finding takes a sign that the value got to the code that had the weakness, or that this is gone. */
async function showsInputIsRead(probe: Probe, app: OwnReplies): Promise<boolean> {
  const { subject, input, attempts } = probe;
  const { request, ordinary } = subject;
  const isStored = isWrite(request) && isSuccess(ordinary) && (!ordinary.html || showsChange(ordinary));
  if (
    isStored ||
    (isGone(ordinary) && input.place !== 'path' && (await app.saysGone(observationOf(ordinary))))
  )
    return true;

  const makesDifference = (attempt: Attempt) =>
    repeats(attempt) || (attempt.page && !areAlike(attempt.page, ordinary, [attempt.value, input.value]));
  if (attempts.some(makesDifference)) return true;
  const value = newMarker();
  return makesDifference({ value, page: await probe.send(value, { isHarmless: true }) }) === true;
}
