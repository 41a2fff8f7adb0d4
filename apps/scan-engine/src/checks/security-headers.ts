import { isIP } from 'node:net';
import { bareHostOf } from '@sortie/domain';
import { isScript, isSuccess, type Page } from '../http/page.js';
import { verdictOn } from '../replies/answers.js';
import { directiveOf, headerPoliciesOf } from '../replies/policies.js';
import { curlStep } from '../verdicts/evidence.js';
import type { Rule } from '../verdicts/verdict.js';
import type { Check } from './check.js';

interface HeaderRule extends Rule {
  header: string;
  appliesTo: (page: Page) => boolean;
  isSatisfiedBy: (value: string, page: Page) => boolean;
}

const ANY_SITE = new Set(['*', 'http:', 'https:', 'http://*', 'https://*']);

const isHtml = (page: Page): boolean => page.html !== undefined;

/** A header that is sent twice reads as one list. */
const itemsOf = (value: string): string[] => value.split(',').map((item) => item.trim());

const RULES: HeaderRule[] = [
  {
    id: 'missing-hsts',
    title: 'HTTPS is not enforced with HSTS',
    scope: 'site',
    cweId: 'CWE-319',
    cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N',
    description:
      'Browsers are not told to insist on HTTPS, so someone on the network can keep a visitor on plain HTTP.',
    remediation: 'Send `Strict-Transport-Security: max-age=31536000` with every HTTPS response.',
    header: 'Strict-Transport-Security',
    // Browsers ignore the header when it comes over HTTP or from an IP address.
    appliesTo: ({ url }) => url.protocol === 'https:' && !isIP(bareHostOf(url)),
    isSatisfiedBy: (value) => Number(/max-age="?(\d+)/.exec(value)?.[1]) > 0,
  },
  {
    id: 'missing-frame-protection',
    title: 'Pages can be framed by any site',
    scope: 'site',
    cweId: 'CWE-1021',
    cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:N/I:L/A:N',
    description:
      'Neither X-Frame-Options nor a frame-ancestors directive restricts framing, so another site can hide these pages under its own and steal clicks.',
    remediation:
      "Add `frame-ancestors 'self'` to the Content-Security-Policy header, or send `X-Frame-Options: DENY`.",
    header: 'X-Frame-Options',
    appliesTo: isHtml,
    isSatisfiedBy(value, page) {
      const lists = headerPoliciesOf(page)
        .map((policy) => directiveOf(policy, 'frame-ancestors'))
        .filter((sources) => sources !== undefined);
      // Where the directive is present, browsers ignore the older header.
      return lists.length > 0
        ? lists.some((sources) => !sources.some((source) => ANY_SITE.has(source)))
        : itemsOf(value).some((item) => item === 'deny' || item === 'sameorigin');
    },
  },
  {
    id: 'missing-nosniff',
    title: 'Browsers may guess content types',
    scope: 'site',
    cweId: 'CWE-693',
    cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:N/I:L/A:N',
    description:
      'Without nosniff, a browser may run a response as a script or a style sheet although it was served as something else.',
    remediation: 'Send `X-Content-Type-Options: nosniff` with every response.',
    header: 'X-Content-Type-Options',
    appliesTo: (page) => isHtml(page) || isScript(page),
    isSatisfiedBy: (value) => itemsOf(value)[0] === 'nosniff',
  },
  {
    id: 'unsafe-referrer-policy',
    title: 'Full URLs are passed to other sites',
    scope: 'site',
    cweId: 'CWE-200',
    cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:N/A:N',
    description:
      "The referrer policy sends each page's path and query, with any token in them, to every site that it links to or loads from.",
    remediation: 'Send `Referrer-Policy: strict-origin-when-cross-origin`, or no such header at all.',
    header: 'Referrer-Policy',
    appliesTo: isHtml,
    // The browsers' default is sound, so a missing header is no weakness. The last value wins.
    isSatisfiedBy: (value) => itemsOf(value).at(-1) !== 'unsafe-url',
  },
];

export const securityHeaders: Check = {
  name: 'security headers',
  rules: RULES,
  inspect(page) {
    if (!isSuccess(page)) return [];
    const rules = RULES.filter((rule) => rule.appliesTo(page));
    const sightings = rules.flatMap((rule) => {
      const value = page.headers.get(rule.header);
      if (rule.isSatisfiedBy(value?.toLowerCase() ?? '', page)) return [];
      return {
        rule,
        evidence: value === null ? `The response has no ${rule.header} header.` : `${rule.header}: ${value}`,
        reproduction: [curlStep(page.url), `Look for ${rule.header} among the headers.`],
      };
    });
    return [verdictOn(page, rules, sightings)];
  },
};
