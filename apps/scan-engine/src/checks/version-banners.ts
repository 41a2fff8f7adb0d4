import { verdictOn } from '../replies/answers.js';
import { sightingsOf } from '../verdicts/evidence.js';
import type { Rule } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const RULE: Rule = {
  id: 'version-banner',
  title: 'Headers disclose software versions',
  scope: 'site',
  cweId: 'CWE-497',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:N/I:N/A:N',
  description: 'A version number is no weakness in itself, but it tells an attacker which ones to try.',
  remediation:
    'Leave the version out: `server_tokens off` in nginx, `ServerTokens Prod` in Apache, `expose_php = Off` in PHP.',
};

const HEADERS = ['Server', 'X-Powered-By', 'X-AspNet-Version', 'X-AspNetMvc-Version', 'X-Generator'];

export const versionBanners: Check = {
  name: 'version banners',
  rules: [RULE],
  inspect(page) {
    const banners = HEADERS.flatMap((name) => {
      const value = page.headers.get(name) ?? '';
      return /\d\.\d/.test(value) ? `${name}: ${value}` : [];
    });
    const sightings = sightingsOf(RULE, page.url, banners, 'Read the version in the headers.');
    return [verdictOn(page, [RULE], sightings)];
  },
};
