import { counted, groupBy, routeOf, someOf } from '@sortie/domain';
import type { Revisited } from '../checks/check.js';
import type { ScanContext, Warnings } from '../scan-context.js';
import type { Verdict } from '../verdicts/verdict.js';
import { type Candidate, candidatesOf, placeOf, placeOfOffer } from './candidates.js';
import { Identities, loginOf } from './identities.js';
import { type Comparison, Comparisons } from './comparisons.js';
import { Identity } from './identity.js';
import { withoutIds } from './resource.js';
import { ACCESS_RULES, ruleFor } from './rules.js';
import { sightingOf } from './sighting.js';

/** The share of the pass's time for comparing, once every identity has crawled. */
const COMPARING_SHARE = 0.15;
/** Candidates are compared in rounds of about this many, since each round costs a check of every session. */
const ROUND_SIZE = 20;

/** Everybody but the scan's own login. */
export interface Visitors {
  anonymous: Identity;
  others: Identity[];
}

/** Tests whether what one identity is offered is withheld from the others. It reports as it goes. */
export class AccessTest {
  /** By login and place. */
  readonly #verdicts = new Map<string, Verdict>();
  readonly #openRoutes = new Set<string>();
  #users: Identity[] = [];
  #isPartial = false;

  constructor(private readonly visitors: Visitors) {}

  get warnings(): Warnings {
    const unused = this.visitors.others.filter(({ whyLost }) => whyLost);
    return {
      other_login_unusable:
        unused.length > 0 &&
        unused
          .map(({ label, whyLost }) => `Access control was not fully tested with "${label}": ${whyLost}.`)
          .join(' '),
      access_undecided:
        this.#openRoutes.size > 0 &&
        `At ${someOf([...this.#openRoutes])}, what only one login was offered was served to somebody else, and may be meant to be. Nothing was reported, so see whether it is.`,
      access_budget_reached:
        this.#isPartial &&
        'The time or the preset did not allow for comparing all that only one login was offered.',
    };
  }

  /** `context` is that of the scan's own login, which has recognised the app. */
  async run(context: ScanContext): Promise<void> {
    const { job, limits, passMs, progress, knownLocations } = context;
    const known = knownLocations.filter(({ rule }) => ACCESS_RULES.includes(rule));
    if (job.isRetest && known.length === 0) return;

    try {
      const identities = await this.#gather(new Identity(context));
      const { groups, isPartial } = candidatesOf(identities, known, job.isRetest ? 0 : limits.probes);
      this.#isPartial = isPartial && !job.isRetest;
      const alone = identities.users.length === 1 ? ' With one login, only anonymous access is tested.' : '';
      await progress.did('access control', `Comparing ${counted(groups.flat().length, 'request')}.${alone}`);

      const endsAt = job.isRetest ? Infinity : performance.now() + passMs * COMPARING_SHARE;
      while (groups.length > 0 && performance.now() < endsAt)
        await this.#record(await new Comparisons(identities, takeRound(groups)).run(), context);
      this.#isPartial ||= groups.length > 0;
    } finally {
      for (const { context: theirs } of [this.visitors.anonymous, ...this.visitors.others]) {
        theirs.client.close();
        await theirs.browser.close();
        await theirs.routes.close();
      }
    }
  }

  /** What `run` made of a known finding's location, or why it could make nothing of it. */
  verdictAt(location: Revisited): Verdict {
    const { url, method, parameter, finding, rule } = location;
    const login = finding?.login ?? '';
    const none = { url, method, parameter, login, sightings: [], covered: [] };
    const verdict = this.#verdicts.get(`${login} ${placeOf(location)}`);
    // A name in a path is known for an id only while a list gives it, so the same request may get another rule now.
    if (verdict?.covered.length) return { ...verdict, covered: [rule] };
    const unjudged = `${url.pathname} was not compared: no login is still offered it alone or named in it, the rules exclude it, or time ran out.`;
    return { ...none, doubt: this.#whyLacking(login) ?? verdict?.doubt ?? unjudged };
  }

  async #gather(first: Identity): Promise<Identities> {
    const { anonymous, others } = this.visitors;
    await anonymous.explore();
    await anonymous.context.browser.close();
    for (const user of [first, ...others]) {
      // Asked first as well, since an app may end one session of a user when another begins.
      this.#refuseTwin(user);
      await user.explore();
      // Each browser takes much memory, and only the scan's own login needs one again.
      if (user !== first) await user.context.browser.close();
      this.#refuseTwin(user);
      if (!user.whyLost) this.#users.push(user);
    }
    return new Identities(this.#users, anonymous);
  }

  #refuseTwin(user: Identity): void {
    const twin = this.#users.find((earlier) => earlier.isSameUserAs(user));
    if (twin) user.whyLost ??= `it is the same user as "${twin.label}"`;
  }

  #whyLacking(login: string): string | undefined {
    const labels = this.#users.filter(({ whyLost }) => !whyLost).map(({ label }) => label);
    if (labels.some((owner) => ['', ...labels].some((reader) => loginOf(owner, reader) === login)))
      return undefined;
    return `It was found with "${login}", and this scan has a working session for ${labels.length > 0 ? `only ${someOf(labels)}` : 'no login'}.`;
  }

  async #record(comparisons: Comparison[], { results }: ScanContext): Promise<void> {
    const loginIn = ({ candidate, reader }: Comparison) => loginOf(candidate.owner.label, reader.label);
    const keyOf = (comparison: Comparison) => `${loginIn(comparison)} ${placeOfOffer(comparison.candidate)}`;
    for (const [key, group] of groupBy(comparisons, keyOf)) {
      const verdict = { ...verdictOf(group), login: loginIn(group[0]) };
      this.#verdicts.set(key, verdict);
      await results.add(verdict);
    }
    for (const { request, resource } of comparisons.filter(isUndecided).map(({ candidate }) => candidate))
      this.#openRoutes.add(routeOf(withoutIds(request.url, resource)));
  }
}

/** Pages without an id are often public, and scripts fetch many that any user may have. */
const isUndecided = ({ candidate: { request, resource }, reader, judgement }: Comparison): boolean =>
  judgement.is === 'open' &&
  (resource.ids.length > 0 ||
    resource.isAdministrative ||
    (reader.label !== '' && request.source === 'link'));

function takeRound(groups: Candidate[][]): Candidate[] {
  const round: Candidate[] = [];
  while (groups.length > 0 && round.length < ROUND_SIZE) round.push(...(groups.shift() ?? []));
  return round;
}

/** One location has several comparisons where queries differ only in their ids. It is covered if all agree. */
function verdictOf(comparisons: [Comparison, ...Comparison[]]): Verdict {
  const [{ candidate, reader }] = comparisons;
  const { url, method } = candidate.request;
  const sightings = comparisons.flatMap((each) =>
    each.judgement.is === 'exposed' ? sightingOf(each, each.judgement) : [],
  );
  const [why] = comparisons.flatMap(({ judgement }) => (judgement.is === 'withheld' ? [] : judgement.why));
  return {
    url,
    method: method === 'GET' ? undefined : method,
    parameter: candidate.resource.parameter,
    sightings,
    covered: why === undefined ? [ruleFor(candidate.resource, reader.label)] : [],
    doubt: why && `${url.pathname} proves no fix: ${why}.`,
  };
}
