import { routeOf } from '@sortie/domain';
import { isPage } from '@sortie/engine-kit';
import type { CheckContext } from '../checks/check.js';
import type { AppRequest } from '../crawl/app-request.js';
import { formRequestsOf } from '../crawl/form-requests.js';
import type { RuleLocation } from '../verdicts/verdict.js';
import { type Input, inputsOf, segmentNamed } from './inputs.js';
import { whyNotSent } from './judge.js';
import { Visitor } from './visitor.js';

/** A request, with the inputs that are to be tested in it. */
export interface Candidate {
  request: AppRequest;
  inputs: Input[];
}

const shapeOf = (method: string, url: URL): string =>
  JSON.stringify([method, routeOf(url), [...new Set(url.searchParams.keys())].sort()]);

const fitting = (requests: AppRequest[], method: string, url: URL): AppRequest[] =>
  requests.filter((request) => shapeOf(request.method, request.url) === shapeOf(method, url));

/** Where its token may not be used, a form's URL is still probed without, as any other. */
const sendableGets = (requests: AppRequest[]): AppRequest[] =>
  requests.filter((request) => request.method === 'GET' && !whyNotSent(request));

/** The GETs that the crawl made, each input of a route once. One that a form or a script makes keeps its token. */
export function crawledCandidates({ surface, observer, actions, scope }: CheckContext): Candidate[] {
  const recorded = sendableGets(surface.requests.items);
  // A URL that was served comes first, since its values match something.
  const crawled = observer.visited
    .filter(({ shape, obstacle }) => shape.kind !== 'asset' && !obstacle)
    .sort((one, other) => Number(isPage(other)) - Number(isPage(one)))
    .map(({ url }): AppRequest => ({ method: 'GET', url, source: 'link' }));

  const seen = new Set<string>();
  return [...recorded, ...crawled]
    .filter(({ url }) => scope.allows(url))
    .map((found) => {
      const request = { ...found, template: actions.templateAt(found.url) };
      const inputs = inputsOf(request).filter(({ name }) => {
        const key = `${request.template ?? routeOf(request.url)} ${name}`;
        return !seen.has(key) && seen.add(key);
      });
      return { request, inputs };
    })
    .filter(({ inputs }) => inputs.length > 0);
}

/** The forms, operations and requests of scripts that are not GETs. */
export const recordedCandidates = ({ surface }: CheckContext): Candidate[] =>
  surface.requests.items
    .filter(({ method }) => method !== 'GET')
    .map((request) => ({ request, inputs: inputsOf(request) }));

/**
 * The requests that a known finding may lie in: one for each button of its form. The finding gives only the ids in the
 * URL, so it cannot make the scan send anything that the app does not offer.
 */
export async function candidatesAt(location: RuleLocation, context: CheckContext): Promise<Candidate[]> {
  const { url, method = 'GET', parameter = '' } = location;
  const requests =
    method === 'GET' ? await getsAt(url, context) : fitting(context.surface.requests.items, method, url);
  return requests.flatMap((found) => {
    const request = { ...found, url };
    const input = inputsOf(request).find(({ name }) => name === parameter) ?? segmentNamed(url, parameter);
    return input ? { request, inputs: [input] } : [];
  });
}

async function getsAt(url: URL, { client, surface }: CheckContext): Promise<AppRequest[]> {
  const among = (requests: AppRequest[]) => sendableGets(fitting(requests, 'GET', url))[0];
  const recorded = among(surface.requests.items);
  // A retest of a GET has no crawl, and a form mostly stands on the page that it leads to.
  const page = recorded ? undefined : await new Visitor(client).open(url);
  return [recorded ?? among(page ? formRequestsOf(page) : []) ?? { method: 'GET', url, source: 'link' }];
}
