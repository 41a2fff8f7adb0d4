import type { AppContext, Check } from '../checks/check.js';
import type { Parameter } from '../crawl/surface.js';
import type { Rule, Verdict } from '../verdicts/verdict.js';
import type { Visit } from './visits.js';

type Probe = (context: AppContext, parameter: Parameter) => Promise<Verdict | undefined>;

/** Makes the revisit of a check that probes query parameters. */
export const revisitParameter =
  (probe: Probe): NonNullable<Check['revisit']> =>
  async ({ url, parameter: name }, context) => {
    // Only a parameter that the URL has is probed: the list must not be able to add one of its own.
    if (name === undefined || !url.searchParams.has(name)) return undefined;
    const [first, ...later] = await context.visits.trailFrom(url);
    const here = await probe(context, parameterAt(first, name));

    // A page that has moved passes the value on, so a link to the old URL is as dangerous as the new page.
    const moved = later.findLast((visit) => visit.url.searchParams.has(name));
    if (!moved || !here?.covered.length || here.sightings.length > 0) return here;
    const there = await probe(context, parameterAt(moved, name));
    return there && { ...there, url };
  };

/** Where the page is gone, a probe that is refused too shows the weakness to have gone with it. */
const parameterAt = ({ url, outcome }: Visit, name: string): Parameter => ({
  url,
  name,
  hasFailed: outcome !== 'served' && outcome !== 'redirected' && outcome !== 'gone',
});

/** Makes its probe of the parameters that the crawl found. */
export const probeParameters =
  (rule: Rule, probe: Probe): NonNullable<Check['probe']> =>
  (context) =>
    context.client.inBatches(
      context.surface.parameters.items.filter(
        ({ url, name }) => !context.revisits.has({ rule, url, parameter: name }),
      ),
      (parameter) => probe(context, parameter),
    );
