import { whatWasSeen } from '@sortie/engine-kit';
import type { Parameter } from '../crawl/surface.js';
import { isScript, type Page } from '../http/page.js';
import { observationOf } from '../recognition/observer.js';
import { isAnswer } from '../replies/answers.js';
import { revisitPage } from '../revisits/revisit-page.js';
import { MISSING_PAGE, withParameter } from '../urls.js';
import { curlStep } from '../verdicts/evidence.js';
import type { Rule, Verdict } from '../verdicts/verdict.js';
import type { AppContext, Check } from './check.js';

const RULE: Rule = {
  id: 'stack-trace',
  title: 'Errors show stack traces',
  scope: 'site',
  cweId: 'CWE-209',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:L/I:N/A:N',
  description: "An error page shows the app's file paths, libraries and inner workings to anyone.",
  remediation:
    'Turn debug output off in production: log the error and answer with a general message. Answer bad input with a 400.',
};

/** PHP prints this into a page that still answers 200. */
const PHP_NOTICE = /in <b>[^<\s]{1,250}\.php<\/b> on line <b>\d{1,6}<\/b>/;

/**
 * Each matches one frame and not the error's message, which may hold secrets. Each starts at a literal or
 * at the start of a word, and bounds its repeats, so that no page can make it slow.
 */
const FRAMES = Object.entries({
  'Node.js': /\bat (?:[^\s()]{1,100} ){0,3}\(?[\w/\\:.@~+-]{1,250}\.[cm]?[jt]sx?:\d{1,6}:\d{1,6}\)?/,
  Java: /at [\w$./<>]{1,250}\(\w{1,100}\.(?:java|kt|scala|groovy):\d{1,6}\)/,
  Python: /File (?:\\?"|&quot;|&#34;)[\w/\\:.@~+-]{1,250}\.py(?:\\?"|&quot;|&#34;), line \d{1,6}/,
  Django: /seeing this error because you have <code>DEBUG = True<\/code>/,
  '.NET': /\) in [\w/\\:. -]{1,250}\.(?:cs|vb):line \d{1,6}/,
  PHP: new RegExp(String.raw`${PHP_NOTICE.source}|#\d{1,3} [\w/\\:.@~+-]{1,250}\.php\(\d{1,6}\)`),
  Ruby: /(?<![\w/.-])[\w/.-]{1,250}\.rb:\d{1,6}:in /,
  Go: /(?<![\w/.@-])[\w/.@-]{1,250}\.go:\d{1,6} \+0x[\da-f]{1,8}/,
});

/** Not a number, a date, an id or JSON, and not code in any language. */
const MALFORMED_VALUE = 'sortie[';

export const stackTraces: Check = {
  name: 'stack traces',
  rules: [RULE],

  // A page that answers 200 with a trace may be an article about one.
  inspect: (page) => (isScript(page) ? [] : [judge(page, page.status >= 400 || PHP_NOTICE.test(page.text))]),

  async *probe(context) {
    const { client, scope, surface, revisits } = context;
    const isNew = (url: URL) => !revisits.has({ rule: RULE, url });
    const missingUrl = new URL(MISSING_PAGE, scope.root);
    const notFound = isNew(missingUrl) ? await client.get(missingUrl) : undefined;
    if (notFound) yield await judgeProbe(context, notFound, notFound.status >= 400);

    const parameters = surface.parameters.items.filter((parameter) => isNew(malformedUrlOf(parameter)));
    yield* client.inBatches(parameters, (parameter) => tryMalformedValue(context, parameter));
  },

  async revisit(location, context) {
    // A URL that a probe made up is no page of the site, so the other rules are kept away from it.
    if (isMadeUp(location.url)) {
      const page = await context.client.get(location.url);
      return page && judgeProbe(context, page, true);
    }
    const verdict = await revisitPage(location, context);
    const seen = context.observer.visitOf(location.url);
    const isOwnError =
      seen &&
      seen.shape.status >= 400 &&
      (await (seen.shape.status < 500 ? context.app?.ownsAnswer(seen) : context.app?.ownsError(seen)));
    return isOwnError ? { ...verdict, covered: [RULE] } : verdict;
  },
};

const malformedUrlOf = ({ url, name }: Parameter): URL => withParameter(url, name, MALFORMED_VALUE);

const isMadeUp = ({ pathname, searchParams }: URL): boolean =>
  pathname.endsWith(`/${MISSING_PAGE}`) || [...searchParams.values()].includes(MALFORMED_VALUE);

async function tryMalformedValue(context: AppContext, parameter: Parameter): Promise<Verdict | undefined> {
  const { client } = context;
  const page = await client.get(malformedUrlOf(parameter));
  if (!page) return undefined;
  if (page.status >= 400 || !traceIn(page)) return judgeProbe(context, page, true);

  const ordinary = await client.get(parameter.url);
  return judgeProbe(context, page, ordinary !== undefined && !traceIn(ordinary));
}

/** The weakness is the trace, not the error, so an error without a trace verifies the fix. */
async function judgeProbe(context: AppContext, page: Page, isTraceAnError: boolean): Promise<Verdict> {
  const { app, isRevisit } = context;
  const verdict = judge(page, isTraceAnError);
  if (!app || traceIn(page)) return verdict;

  const seen = observationOf(page);
  const isOwn = isAnswer(page)
    ? await app.ownsProbeAnswer(seen, undefined, page.text.includes(MALFORMED_VALUE))
    : isRevisit && (await app.ownsError(seen));
  const doubt = `${whatWasSeen(seen)}, which is not the app's answer to the probe.`;
  return isOwn ? { ...verdict, covered: [RULE] } : { ...verdict, covered: [], doubt };
}

function judge(page: Page, isTraceAnError: boolean): Verdict {
  const { url } = page;
  const evidence = traceIn(page);
  if (evidence && !isTraceAnError) return { url, sightings: [], covered: [] };

  const reproduction = [curlStep(url), 'Read the trace in the response.'];
  return {
    url,
    sightings: evidence ? [{ rule: RULE, evidence, reproduction }] : [],
    covered: isAnswer(page) ? [RULE] : [],
  };
}

function traceIn({ status, text }: Page): string | undefined {
  for (const [platform, pattern] of FRAMES) {
    const frame = pattern.exec(text)?.[0];
    if (frame) return `The ${status} response holds ${platform} debug output:\n${frame}`;
  }
  return undefined;
}
