import { isScriptFile } from '../crawl/scripts.js';
import { isScript, isSuccess, type Page } from '../http/page.js';
import { isConfiguration } from '../leaks/configuration.js';
import { debugPageIn } from '../leaks/debug-pages.js';
import { isApiDescription, mayBeJson } from '../leaks/json-replies.js';
import { type Leak, leaksIn } from '../leaks/secrets-in-text.js';
import { inlineScriptsOf } from '../markup/html.js';
import { verdictOn } from '../replies/answers.js';
import { settles } from '../revisits/revisit-page.js';
import { revisitScript } from '../revisits/revisit-script.js';
import { curlStep } from '../verdicts/evidence.js';
import type { Rule, Sighting } from '../verdicts/verdict.js';
import type { Check } from './check.js';

const RULE: Rule = {
  id: 'exposed-secret',
  title: 'A script or page holds a secret',
  scope: 'site',
  cweId: 'CWE-540',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  description:
    'Whoever can load it has a key or password that is meant for a server. The scan did not try whether it works.',
  remediation: 'Revoke the secret, and make the calls that need it from the server.',
};

// One that never ends runs to the end of the page, which keeps the search linear.
const CODE_SAMPLE = /<(pre|code|samp|textarea)[\s>][^]*?(?:<\/\1>|$)/gi;
const COMMENT = /<!--[^]*?(?:-->|$)/g;

export const exposedSecrets: Check = {
  name: 'exposed secrets',
  rules: [RULE],
  retestsByCrawl: true,

  inspect(page, { login }) {
    const text = isSuccess(page) ? textToSearch(page, Boolean(login)) : undefined;
    if (text === undefined) return [];
    const leaks = leaksIn(text);
    return [
      verdictOn(
        page,
        [RULE],
        leaks.map((leak) => sightingOf(page.url, leak)),
      ),
    ];
  },

  revisit: (location, context) =>
    revisitScript(location, context, {
      wasJudged: (visit) => settles(visit, location),
      mayHaveMoved: (visit) => isScriptFile(location.url) && !visit.isScript,
    }),
};

/** An app may well show its users their own keys, so behind a login only code counts. */
function textToSearch(page: Page, isSignedIn: boolean): string | undefined {
  const { html, text } = page;
  if (isScript(page)) return text;
  // These have rules of their own.
  if (isConfiguration(page) || debugPageIn(page)) return undefined;
  if (mayBeJson(page)) return isSignedIn || isApiDescription(page) ? undefined : text;
  if (!html) return undefined;
  const shown = isSignedIn ? (text.match(COMMENT) ?? []) : [text.replace(CODE_SAMPLE, '')];
  return [...shown, ...inlineScriptsOf(html)].join('\n');
}

const sightingOf = (url: URL, { anchor, kind }: Leak): Sighting => ({
  rule: { ...RULE, title: `${RULE.title} (${kind})` },
  evidence: `The reply holds ${kind}. It is not recorded.`,
  reproduction: [curlStep(url), `Search the reply for ${kind}.`],
  details: { anchor },
});
