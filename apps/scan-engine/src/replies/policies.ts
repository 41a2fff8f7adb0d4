import type { Page } from '../http/page.js';
import { metaHeadersOf } from '../markup/html.js';

const HEADER = 'content-security-policy';

/** The Content Security Policies in a page's headers. A report-only policy enforces nothing. */
export const headerPoliciesOf = ({ headers }: Page): string[] =>
  (headers.get(HEADER) ?? '').split(',').filter((policy) => policy.trim() !== '');

export const policiesOf = (page: Page): string[] => [
  ...headerPoliciesOf(page),
  ...(page.html ? metaHeadersOf(page.html, HEADER) : []),
];

/** A directive's values, or undefined if the policy lacks it. */
export const directiveOf = (policy: string, name: string): string[] | undefined =>
  policy
    .toLowerCase()
    .split(';')
    .map((directive) => directive.trim().split(/\s+/))
    .find(([first]) => first === name)
    ?.slice(1);
