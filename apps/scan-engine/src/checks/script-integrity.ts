import { getDomain } from 'tldts';
import { isSuccess } from '../http/page.js';
import { verdictOn } from '../replies/answers.js';
import { isLoopback, resolveUrl, withoutQuery } from '../urls.js';
import { sightingsOf } from '../verdicts/evidence.js';
import type { Rule } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const RULE: Rule = {
  id: 'script-without-integrity',
  title: 'Third-party scripts run without an integrity check',
  scope: 'site',
  cweId: 'CWE-829',
  cvssVector: 'CVSS:3.1/AV:N/AC:H/PR:N/UI:R/S:U/C:L/I:L/A:N',
  description: "Whoever controls or breaks into the script's host can run any code in these pages.",
  remediation:
    'Pin the version and add `integrity` and `crossorigin` attributes, or host the script yourself.',
};

/** Their makers change these in place, so a hash would only break them. */
const UNPINNABLE = [
  'https://www.googletagmanager.com/',
  'https://www.google-analytics.com/',
  'https://www.google.com/recaptcha/',
  'https://maps.googleapis.com/',
  'https://challenges.cloudflare.com/',
  'https://js.stripe.com/',
  'https://www.paypal.com/sdk/',
];

export const scriptIntegrity: Check = {
  name: 'script integrity',
  rules: [RULE],
  inspect(page) {
    const { html } = page;
    if (!html || !isSuccess(page)) return [];

    const problems = html.tags
      .filter(({ name }) => name === 'script')
      .filter(({ attributes }) => !/\bsha(256|384|512)-/.test(attributes.get('integrity') ?? ''))
      .flatMap(({ attributes }) => resolveUrl(attributes.get('src'), html.base) ?? [])
      .filter((url) => ownerOf(url) !== ownerOf(page.url))
      .map(withoutQuery)
      .filter((url) => !UNPINNABLE.some((prefix) => url.startsWith(prefix)))
      .map((url) => `<script src="${url}"> has no integrity attribute.`);

    const step = 'Find the script elements that name another site.';
    return [verdictOn(page, [RULE], sightingsOf(RULE, page.url, problems, step))];
  },
};

/** `static.example.com` belongs with `app.example.com`; two sites on `github.io` do not. */
const ownerOf = (url: URL): string =>
  isLoopback(url) ? 'localhost' : (getDomain(url.hostname, { allowPrivateDomains: true }) ?? url.hostname);
