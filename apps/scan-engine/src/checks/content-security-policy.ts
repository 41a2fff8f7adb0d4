import { CspEvaluator } from 'csp_evaluator/dist/evaluator.js';
import { Severity } from 'csp_evaluator/dist/finding.js';
import { CspParser } from 'csp_evaluator/dist/parser.js';
import { isSuccess } from '../http/page.js';
import { verdictOn } from '../replies/answers.js';
import { policiesOf } from '../replies/policies.js';
import { sightingsOf } from '../verdicts/evidence.js';
import type { Rule } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const STRICT_POLICY = "`script-src 'nonce-…' 'strict-dynamic'; object-src 'none'; base-uri 'none'`";

const MISSING: Rule = {
  id: 'missing-csp',
  title: 'No Content Security Policy',
  scope: 'site',
  cweId: 'CWE-693',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:N/I:L/A:N',
  description: 'No policy limits where scripts may come from, so any markup injection can run one.',
  remediation: `Send a Content-Security-Policy header such as ${STRICT_POLICY}. Try it in report-only mode first.`,
};

const WEAK: Rule = {
  id: 'weak-csp',
  title: 'The Content Security Policy does not stop injected scripts',
  scope: 'site',
  cweId: 'CWE-693',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:N/I:L/A:N',
  description: 'The policy has a known bypass, so it would not contain a markup injection.',
  remediation: `Allow scripts by nonce or hash, not inline or by scheme: ${STRICT_POLICY}.`,
};

const RULES = [MISSING, WEAK];

/** The evaluator takes quadratic time, so a page with more than this gets no verdict. */
const MAX_POLICY_LENGTH = 16_384;

export const contentSecurityPolicy: Check = {
  name: 'content security policy',
  rules: RULES,
  inspect(page) {
    // A policy governs documents. An API's JSON needs none.
    if (!page.html || !isSuccess(page)) return [];
    const policies = policiesOf(page);
    const step = 'Look for Content-Security-Policy in the headers and meta tags.';

    if (policies.length === 0) {
      const evidence = page.headers.has('content-security-policy-report-only')
        ? 'The only policy is report-only, which blocks nothing.'
        : 'The response has no Content-Security-Policy header or meta tag.';
      return [verdictOn(page, RULES, sightingsOf(MISSING, page.url, [evidence], step))];
    }

    const bypasses = bypassesOf(policies);
    if (!bypasses) return [verdictOn(page, [MISSING], [])];
    return [verdictOn(page, RULES, sightingsOf(WEAK, page.url, bypasses, step))];
  },
};

/** The evaluator's certain, high-severity results; undefined if it cannot read the policies. */
function bypassesOf(policies: string[]): string[] | undefined {
  if (policies.join().length > MAX_POLICY_LENGTH) return undefined;
  try {
    const perPolicy = policies.map((policy) =>
      new CspEvaluator(new CspParser(policy).csp)
        .evaluate()
        .filter(({ severity }) => severity === Severity.HIGH)
        .map(({ directive, description }) => `${directive}: ${description}`),
    );
    // A script must pass every policy, so one sound policy is enough.
    return perPolicy.some((bypasses) => bypasses.length === 0) ? [] : perPolicy.flat();
  } catch {
    // It throws on a source that is not a URL.
    return undefined;
  }
}
