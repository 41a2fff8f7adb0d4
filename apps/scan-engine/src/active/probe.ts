import { randomInt } from 'node:crypto';
import type { CheckContext } from '../checks/check.js';
import type { AppRequest } from '../crawl/app-request.js';
import { ANY_TEXT } from '../crawl/form-submission.js';
import type { Page } from '../http/page.js';
import { withoutQuery } from '../urls.js';
import { curlStep } from '../verdicts/evidence.js';
import type { Attempt } from '../verdicts/parameter-replies.js';
import type { Rule, Sighting } from '../verdicts/verdict.js';
import { type Input, inputsOf, isWrite } from './inputs.js';
import type { ShowingPages } from './showing-pages.js';
import { needsToken, Visitor } from './visitor.js';

/** A request under test. */
export interface Subject {
  context: CheckContext;
  request: AppRequest;
  /** The reply to the request as the app would send it. */
  ordinary: Page;
  showingPages: ShowingPages;
}

/** With neither, the test ran to its end and found nothing. */
export interface Outcome {
  sighting?: Omit<Sighting, 'rule'>;
  doubt?: string;
}

/** The way in which one rule is tested. */
export interface Test {
  rule: Rule;
  appliesTo?: (request: AppRequest, input: Input) => boolean;
  run: (probe: Probe) => Promise<Outcome>;
}

/** A word that means nothing to any app. It is new each time, since a page may still show an earlier one. */
export const newMarker = (): string => `${ANY_TEXT}${randomInt(1e7, 1e8)}`;

/** One test of one input. It keeps the replies, by which its coverage is judged. */
export class Probe {
  readonly attempts: Attempt[] = [];

  constructor(
    readonly subject: Subject,
    readonly input: Input,
  ) {}

  async send(value: string, { isHarmless = false } = {}): Promise<Page | undefined> {
    const { context, request } = this.subject;
    const page = await new Visitor(context.client).submit(this.input.put(renewed(request), value));
    this.attempts.push({ value, page, isHarmless });
    return page;
  }

  /** The step that repeats a request. A body is not spelt out, since its other fields may hold the app's data. */
  stepWith(value: string): string {
    const { request } = this.subject;
    const { method, url, page, form, labels = [] } = request;
    if (method === 'GET' && !needsToken(request)) return curlStep(this.input.put(request, value).url);
    const button = labels[0] ? ` with "${labels[0].slice(0, 60)}"` : '';
    return form && page
      ? `Open ${withoutQuery(page)}, and submit the form${button}, with ${this.input.name} set to: ${value}`
      : `Send the app's ${method} request to ${withoutQuery(url)}, with ${this.input.name} set to: ${value}`;
  }
}

/** With new text in the fields that the scan filled in, which an app that allows each name once would refuse. */
export function renewed(request: AppRequest): AppRequest {
  if (!isWrite(request)) return request;
  const word = `${ANY_TEXT}${randomInt(1000, 10_000)}`;
  return inputsOf(request)
    .filter(({ value, place }) => value === ANY_TEXT && place === 'body')
    .reduce((changed, input) => input.put(changed, word), request);
}
