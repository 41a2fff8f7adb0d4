import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { EngineJob } from '@sortie/contracts';
import { NUCLEI } from '@sortie/scan-formats';
import type { Outcome } from '../proxy/outcome.js';
import type { Traffic } from '../proxy/traffic.js';
import { readTrace } from './nuclei-trace.js';
import { type Claim, NoCoverage, type Run } from './run.js';

const TEMPLATE_ID = /^\w[\w.-]*$/;
const MAX_REDIRECTS = 10;
/** Linux takes no argument over 128 KiB. */
const MAX_LIST_LENGTH = 100_000;
const ANSWERS = new Set<Outcome>(['served', 'gone', 'rejected']);

/** A finding's rule is its template's id, and `:` with the name of its matcher if that has one. */
const templateOf = (ruleId: string): string => ruleId.replace(/:.*/s, '');

const knownRulesOf = ({ findings = [], maskedFindings = [] }: EngineJob): string[] => [
  ...new Set(
    [...findings, ...maskedFindings].flatMap(({ tool, ruleId }) =>
      tool === NUCLEI && ruleId ? [ruleId] : [],
    ),
  ),
];

/** The ids of the templates that a retest is about, with commas between. Empty when every template is to run. */
export function templatesToRetest(job: EngineJob): string {
  const ids = new Set(job.isRetest ? knownRulesOf(job).map(templateOf) : []);
  const list = [...ids].filter((id) => TEMPLATE_ID.test(id)).join();
  return list.length > MAX_LIST_LENGTH ? '' : list;
}

/** A template covers the URLs that it asked for, provided that all were answered: one step may depend on another. */
export async function nucleiClaims({ job, files, traffic, format }: Run): Promise<Claim[]> {
  // A known finding that it reports again would look absent.
  if (format === 'sarif') throw new NoCoverage("Nuclei's SARIF may name neither the URL nor the matcher");
  const knownRules = knownRulesOf(job);
  const claims: Claim[] = [];

  for (const [path, { urls, hasError }] of await readTrace(files.trace)) {
    if (hasError) continue;
    const source = await readFile(resolve(dirname(files.trace), path), 'utf8').catch(() => '');
    const id = /^id:[ \t]*["']?([\w.-]+)/m.exec(source)?.[1];
    const maxRedirects = maxRedirectsOf(source);
    const ends = [...urls].map((url) => pagesJudged(url, maxRedirects, traffic));
    if (id === undefined || ends.includes(undefined)) continue;

    // A matcher that a newer template has dropped or renamed did not run.
    const names = new Set(namesIn(source).map((name) => `${id}:${name}`));
    const ruleIds = [id, ...knownRules.filter((rule) => names.has(rule))];
    claims.push({ tool: NUCLEI, ruleIds, urls: [...new Set(ends.flatMap((pages) => pages ?? []))] });
  }
  return claims;
}

const namesIn = (source: string): string[] =>
  [...source.matchAll(/^[ \t-]*name:[ \t]*["']?([^"'\r\n]*)/gm)].map(([, name = '']) => name.trim());

function maxRedirectsOf(source: string): number {
  if (!/^[ \t-]*(host-)?redirects:[ \t]*true/m.test(source)) return 0;
  const own = /^[ \t-]*max-redirects:[ \t]*([1-9]\d*)/m.exec(source)?.[1];
  return Math.min(Number(own ?? MAX_REDIRECTS), MAX_REDIRECTS);
}

/** The page that a request led to, none if it ended at a redirect, and undefined if it was not answered. */
function pagesJudged(url: string, redirectsLeft: number, traffic: Traffic): string[] | undefined {
  const visits = traffic.visitsOf(url);
  // The trace shows a refusal as an error of the very template that met it.
  const outcomes = visits.flatMap((each) => [...each.outcomes]).filter((outcome) => outcome !== 'refused');
  if (outcomes.length === 0) return undefined;
  if (outcomes.every((outcome) => ANSWERS.has(outcome))) return [url];
  if (!outcomes.every((outcome) => outcome === 'redirected' || ANSWERS.has(outcome))) return undefined;

  // Where replies differed, it is unknown whether this template was redirected, or where to.
  const [next, ...others] = new Set(visits.flatMap(({ destinations }) => [...destinations]));
  const isCertain = others.length === 0 && outcomes.every((outcome) => outcome === 'redirected');
  return next && isCertain && redirectsLeft > 0 ? pagesJudged(next, redirectsLeft - 1, traffic) : [];
}
