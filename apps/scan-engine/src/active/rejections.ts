import { tryJson } from '@sortie/domain';
import { keywordOf } from '@sortie/engine-kit';
import type { AppRequest } from '../crawl/app-request.js';
import { SAMPLE_HOST } from '../crawl/form-requests.js';
import type { Page } from '../http/page.js';
import { textOf, wordsIn } from './comparison.js';
import { inputsOf } from './inputs.js';

/** An app turns a form down with these before any of its fields is used. */
const OF_FORM = /^([cx]srf|token|captcha|expired|forgery|required|robot)$/;
/** And with these for one field's value, which keeps the other fields from being used. */
const OF_VALUE = /^((in)?valid|incorrect|missing|blank|mandatory|must)$/;
const ERROR_CLASS = /error|invalid|alert-danger/;

/** Whether it has several inputs, so that one that is refused keeps a probe in another from arriving. */
export const hasSeveralInputs = (request: AppRequest): boolean => inputsOf(request).length > 1;

/** Whether a reply turns a request down, whatever its status. `formPage` shows what is always there. */
export function showsRejection(request: AppRequest, reply: Page, formPage: Page | undefined): boolean {
  if (request.method !== 'GET' && reply.status < 400 && reportsFailure(tryJson(reply.text))) return true;
  if (!formPage) return false;
  const usual = new Set(wordsIn(textOf(formPage)));
  const added = wordsIn(textOf(reply).replaceAll(SAMPLE_HOST, '')).filter((word) => !usual.has(word));
  if (added.some((word) => OF_FORM.test(word))) return true;
  const refusesValue = added.some((word) => OF_VALUE.test(word)) || errorsOn(reply) > errorsOn(formPage);
  return refusesValue && hasSeveralInputs(request);
}

/** GraphQL and many other APIs fail with a 200. */
const reportsFailure = (data: unknown): boolean =>
  Object.entries(data ?? {}).some(([name, value]: [string, unknown]) => {
    if (/^errors?$/i.test(name)) return value === true || Object.keys(value ?? {}).length > 0;
    return /^(ok|success|status)$/i.test(name) && /^(false|error|fail\w*)$/i.test(String(value));
  });

const errorsOn = ({ html }: Page): number =>
  html?.tags.filter(
    (tag) => keywordOf(tag, 'aria-invalid') === 'true' || ERROR_CLASS.test(keywordOf(tag, 'class')),
  ).length ?? 0;
