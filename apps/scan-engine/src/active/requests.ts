import { routeOf } from '@sortie/domain';
import { isPage } from '@sortie/engine-kit';
import type { CheckContext } from '../checks/check.js';
import type { AppRequest } from '../crawl/app-request.js';
import { formRequestsOf } from '../crawl/form-requests.js';
import { ONE_TIME_FIELD } from '../crawl/form-submission.js';
import type { RuleLocation } from '../verdicts/verdict.js';
import { type Input, inputsOf, segmentNamed } from './inputs.js';
import { whyNotSent } from './judge.js';
import { Visitor } from './visitor.js';

/** A request, with the inputs that are to be tested in it. */
export interface Candidate {
  request: AppRequest;
  inputs: Input[];
}

const shapeOf = ({ method, url }: Pick<AppRequest, 'method' | 'url'>): string => {
  // The query of a form's action may choose its handler, as in `?page=notes`. That of a GET holds the inputs.
  const query = [...url.searchParams].map(([name, value]) =>
    method === 'GET' || /\d/.test(value) || ONE_TIME_FIELD.test(name) ? name : `${name}=${value}`,
  );
  return JSON.stringify([method, routeOf(url), [...new Set(query)].sort()]);
};

const fitting = (requests: AppRequest[], method: string, url: URL): AppRequest[] =>
  requests.filter((request) => shapeOf(request) === shapeOf({ method, url }));

const isSendableGet = (request: AppRequest): boolean => request.method === 'GET' && !whyNotSent(request);

/** The GETs that the crawl made, each input of a route once. One that a form or a script makes keeps its token. */
export function crawledCandidates({ surface, observer, actions, scope }: CheckContext): Candidate[] {
  const recorded = surface.requests.items.filter(isSendableGet);
  const ofForms = new Set(surface.requests.items.filter(({ form }) => form).map(shapeOf));
  // A URL that was served comes first, since its values match something.
  const crawled = observer.visited
    .filter(({ shape, obstacle }) => shape.kind !== 'asset' && !obstacle)
    .sort((one, other) => Number(isPage(other)) - Number(isPage(one)))
    .map(({ url }): AppRequest => ({ method: 'GET', url, source: 'link' }))
    // A form that may act is sent as a form, or not at all.
    .filter((request) => !ofForms.has(shapeOf(request)));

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

/** The forms, operations and requests of scripts that are not among those. */
export const recordedCandidates = ({ surface }: CheckContext): Candidate[] =>
  surface.requests.items
    .filter((request) => !isSendableGet(request))
    .map((request) => ({ request, inputs: inputsOf(request) }));

/**
 * The requests that a known finding may lie in: one for each button of each form that fits. A form keeps its own URL,
 * since its values belong to that record.
 */
export async function candidatesAt(location: RuleLocation, context: CheckContext): Promise<Candidate[]> {
  const { url, method = 'GET', parameter = '' } = location;
  const requests =
    method === 'GET' ? [await getAt(url, context)] : fitting(context.surface.requests.items, method, url);
  return requests.flatMap((request) => {
    const input =
      inputsOf(request).find(({ name }) => name === parameter) ?? segmentNamed(request.url, parameter);
    return input ? { request, inputs: [input] } : [];
  });
}

async function getAt(url: URL, { client, surface }: CheckContext): Promise<AppRequest> {
  const among = (requests: AppRequest[]) => fitting(requests, 'GET', url)[0];
  const recorded = among(surface.requests.items);
  // A retest of a GET has no crawl, and a form mostly stands on the page that it leads to.
  const page = recorded ? undefined : await new Visitor(client).open(url);
  return { method: 'GET', source: 'link', ...(recorded ?? among(page ? formRequestsOf(page) : [])), url };
}

/** Whether two requests differ only in their button. */
export function areOfOneForm(one: AppRequest, other: AppRequest): boolean {
  const outlineOf = ({ form, page }: AppRequest) =>
    JSON.stringify([page, form?.heading, [...(form?.fields ?? [])].filter(([, kind]) => kind !== 'button')]);
  return one.form !== undefined && outlineOf(one) === outlineOf(other);
}
