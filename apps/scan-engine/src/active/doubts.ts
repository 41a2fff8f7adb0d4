import { type OwnReplies, whatWasSeen } from '@sortie/engine-kit';
import { showsChange } from '../actions/acknowledgement.js';
import { isSuccess, type Page } from '../http/page.js';
import { observationOf } from '../recognition/observer.js';
import { isAnswer, isGone } from '../replies/answers.js';
import { withParameter } from '../urls.js';
import type { Attempt } from '../verdicts/parameter-replies.js';
import { areAlike, textOf } from './comparison.js';
import { isWrite } from './inputs.js';
import { newMarker, type Probe, type Subject } from './probe.js';
import { isLookup } from './purpose.js';
import { hasSeveralInputs, showsRejection } from './rejections.js';

// What keeps a test that found nothing from covering its input.

/** Whether the app took the request as it was recorded. `formPage` shows which words are always there. */
export async function doubtAboutOrdinary(
  { context: { app, isRevisit }, request }: Subject,
  reply: Page | undefined,
  formPage: Page | undefined,
): Promise<string | undefined> {
  if (!app) return 'The app was not recognised.';
  if (!reply) return `${request.url.pathname} gave no reply.`;
  const seen = observationOf(reply);
  if (showsRejection(request, reply, formPage))
    return `${request.url.pathname} seems to have turned the request down.`;

  const isOwn =
    isSuccess(reply) && (request.method !== 'GET' || !isRevisit)
      ? reply.status === 204 || (await app.ownsPage(reply.url, seen))
      : await app.ownsAnswer(seen);
  // A write that is refused has not got as far as its fields. A lookup may just have found nothing.
  const isTaken =
    isAnswer(reply) && (!isWrite(request) || reply.status < 400 || (isGone(reply) && isLookup(request)));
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
  const isAlwaysRefused = [ordinary, ...attempts.map(({ page }) => page)].every(
    (page) => !page || page.status >= 400,
  );
  // A known finding's page that is gone is judged below.
  if (isAlwaysRefused && hasSeveralInputs(request) && !(context.isRevisit && isGone(ordinary)))
    return `${path} refused every value of ${input.name}, perhaps because of another input.`;
  const needsSign = context.isRevisit === true || isWrite(request);
  if (!needsSign || (await showsInputIsRead(probe, app))) return undefined;
  return `${path} gave the same reply for every value of ${input.name}, so nothing shows that it read them.`;
}

const repeats = ({ value, page }: Attempt): boolean =>
  page !== undefined && value.length > 2 && textOf(page).includes(value);

/** Whether the value got to the app's code, or that code is gone. A form may be dropped without a word. */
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
