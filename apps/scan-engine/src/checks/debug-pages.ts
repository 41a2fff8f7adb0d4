import { isSuccess, type Page } from '../http/page.js';
import {
  isConfiguration,
  isReadWhole,
  mayBeOwnSettings,
  secretsInConfiguration,
} from '../leaks/configuration.js';
import { debugPageIn, showsPassword } from '../leaks/debug-pages.js';
import { leaksIn } from '../leaks/secrets-in-text.js';
import { verdictOn } from '../replies/answers.js';
import { revisitPage } from '../revisits/revisit-page.js';
import { curlStep, listed } from '../verdicts/evidence.js';
import { type Exposure, judgeExposure } from '../verdicts/exposure.js';
import type { Rule, Sighting } from '../verdicts/verdict.js';
import type { Check, ProbeContext } from './check.js';
import { asExposedFile } from './exposed-files.js';

const DEBUG_PAGE: Rule = {
  id: 'exposed-debug-page',
  title: 'A debug page is served',
  scope: 'page',
  cweId: 'CWE-215',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
  description:
    "It shows the server's settings, paths or requests. It is rated high if it holds a secret, shows the cookies of others or offers a console.",
  remediation: 'Remove the page or turn the tool off in production, and replace any secret that it showed.',
};

const GRAVE_DEBUG_PAGE: Rule = { ...DEBUG_PAGE, cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N' };

const CONFIGURATION: Rule = {
  id: 'exposed-configuration',
  title: 'A configuration file with a secret is served',
  scope: 'page',
  cweId: 'CWE-538',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:N/A:N',
  description:
    'The file, or a copy of it, can be downloaded, and holds a password or key. The scan did not try whether that works.',
  remediation: 'Move the file out of the served folder, and replace every secret in it.',
};

const USUAL_DEBUG_PAGES = [
  ...['phpinfo.php', 'info.php', 'server-status', 'actuator/env', 'debug/pprof/', 'debug/vars'],
  ...['console', '_profiler/empty/search/results', 'telescope', 'elmah.axd', 'trace.axd'],
];
const USUAL_CONFIGURATION = [
  ...['config.json', 'config.yml', 'appsettings.json', 'application.properties', 'config/database.yml'],
  ...['web.config', 'config.php.bak', 'wp-config.php.bak'],
];
/** Besides those that any server-side file is tried with, as a backup. */
const COPY_SUFFIXES = ['.dist', '.orig', '.save'];
const CONFIGURATION_SCRIPT = /(config|settings)[\w.-]{0,30}\.php$/i;

export const debugPages: Check = {
  name: 'debug and configuration pages',
  rules: [DEBUG_PAGE, CONFIGURATION],

  inspect(page, { login }) {
    if (!isSuccess(page)) return [];
    const mayBeFile = !mayBeOwnSettings(page, login);
    const sighting = asDebugPage(page) ?? (mayBeFile ? asConfiguration(page) : undefined);
    const isSearched = mayBeFile && isConfiguration(page) && isReadWhole(page);
    const rules = isSearched ? [DEBUG_PAGE, CONFIGURATION] : [DEBUG_PAGE];
    return [verdictOn(page, rules, sighting ? [sighting] : [])];
  },

  probe: (context) =>
    context.client.inBatches(
      candidatesOf(context).filter((it) => !context.revisits.has(it) && !context.observer.visitOf(it.url)),
      (candidate) => judgeExposure(context, candidate),
    ),

  async revisit(location, context) {
    const { url, rule } = location;
    const verdict = await judgeExposure(context, exposureAt(url, rule));
    if (!verdict?.doubt) return verdict;
    // A file may stay and lose its password, and one of the app's own pages may lose its debug output.
    const mayStay = rule === CONFIGURATION || context.app?.wasServed(url);
    const asPage = mayStay ? await revisitPage(location, context) : undefined;
    return asPage?.covered.length ? asPage : verdict;
  },
};

function candidatesOf({ scope: { root }, surface }: ProbeContext): Exposure[] {
  const copies = surface.endpoints.items
    .filter(({ url }) => CONFIGURATION_SCRIPT.test(url.pathname))
    .flatMap(({ url }) => COPY_SUFFIXES.map((suffix) => new URL(url.origin + url.pathname + suffix)));
  return [
    ...USUAL_DEBUG_PAGES.map((path) => exposureAt(new URL(path, root), DEBUG_PAGE)),
    ...USUAL_CONFIGURATION.map((path) => exposureAt(new URL(path, root), CONFIGURATION)),
    ...copies.map((url) => exposureAt(url, CONFIGURATION)),
  ];
}

const exposureAt = (url: URL, rule: Rule): Exposure => ({
  url,
  rule,
  // The name counts too, so the reply to the control is read as if it had come from here.
  recognise: (page) => (rule === CONFIGURATION ? asConfiguration : asDebugPage)({ ...page, url }),
});

function asDebugPage(page: Page): Sighting | undefined {
  const found = debugPageIn(page);
  if (!found) return undefined;
  const secrets = leaksIn(page.text).map(({ kind }) => `It holds ${kind}.`);
  if (showsPassword(page)) secrets.push('It shows the value of a password or secret.');
  return {
    rule: found.isGrave || secrets.length > 0 ? GRAVE_DEBUG_PAGE : DEBUG_PAGE,
    evidence: listed([`The reply is ${found.kind}. Its content is not recorded.`, ...secrets]),
    reproduction: [curlStep(page.url), 'See that the page is served.'],
  };
}

/** What the rules for environment files and backups know stays theirs, so that it is one finding however it was reached. */
function asConfiguration(page: Page): Sighting | undefined {
  const known = asExposedFile(page);
  if (known) return known;
  const secrets = secretsInConfiguration(page).map((secret) => `It holds ${secret}.`);
  if (secrets.length === 0) return undefined;
  return {
    rule: CONFIGURATION,
    evidence: listed(['The reply is a configuration file. Its content is not recorded.', ...secrets]),
    reproduction: [curlStep(page.url), 'See that the file is served.'],
  };
}
