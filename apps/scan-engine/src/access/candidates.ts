import { groupBy } from '@sortie/domain';
import type { KnownLocation } from '../revisits/known-locations.js';
import { type Identities, loginOf } from './identities.js';
import type { Identity } from './identity.js';
import { type Offer, offerOf } from './history.js';

/** A read that should be its owner's alone. */
export interface Candidate extends Offer {
  owner: Identity;
  /** At a known finding's location, where a fix needs more proof. */
  isKnown: boolean;
  /** The app no longer offers it to the owner alone, so its content must say whose it is. */
  needsName: boolean;
}

/** A route that checks one record checks them all, but a second and third show what is only the page's wording. */
const MAX_PER_KIND = 3;

export const placeOf = (location: { url: URL; method?: string; parameter?: string }): string =>
  JSON.stringify([location.method ?? 'GET', location.url.href, location.parameter]);

export const placeOfOffer = ({ request, resource }: Offer): string =>
  placeOf({ ...request, parameter: resource.parameter });

/** In groups of one kind, with the known findings' first. Each owner has `limit` candidates beside those. */
export function candidatesOf(identities: Identities, known: readonly KnownLocation[], limit: number) {
  const knownPlaces = new Set(known.map(placeOf));
  const owned = identities.users.flatMap((owner) =>
    [...owner.history.offers.values()]
      .filter((offer) => !offer.resource.isSigned && owner.context.scope.allows(offer.request.url))
      .filter((offer) => identities.belongsTo(owner, offer))
      .map((offer) => ({ ...offer, owner, isKnown: knownPlaces.has(placeOfOffer(offer)), needsName: false })),
  );
  const ownedPlaces = new Set(owned.map(placeOfOffer));
  const unowned = known.filter((location) => !ownedPlaces.has(placeOf(location)));
  const again = [
    ...owned.filter(({ isKnown }) => isKnown),
    ...unowned.flatMap((each) => claimsTo(each, identities)),
  ];

  const knownKinds = new Set(again.map(({ resource }) => resource.kind));
  const chosen: Candidate[] = [];
  let isPartial = false;
  for (const own of groupBy(owned, ({ owner }) => owner).values()) {
    const samples = byKind(own.filter(({ isKnown }) => !isKnown)).flatMap((kind) =>
      kind.slice(0, MAX_PER_KIND),
    );
    const fresh = samples.filter(({ resource }) => !knownKinds.has(resource.kind)).sort(likeliestFirst);
    chosen.push(...samples.filter(({ resource }) => knownKinds.has(resource.kind)), ...fresh.slice(0, limit));
    isPartial ||= fresh.length > limit;
  }
  return { groups: byKind([...again, ...chosen.sort(likeliestFirst)]), isPartial };
}

const byKind = (candidates: Candidate[]): Candidate[][] => [
  ...groupBy(candidates, ({ resource }) => resource.kind).values(),
];

const rankOf = ({ resource }: Candidate): number =>
  Number(resource.ids.length === 0 && !resource.isAdministrative);
const likeliestFirst = (one: Candidate, other: Candidate): number => rankOf(one) - rankOf(other);

/** Either of a finding's logins may be the owner. A query's text is not kept, so only the app can give it again. */
function claimsTo({ url, method = 'GET', finding }: KnownLocation, identities: Identities): Candidate[] {
  if (method !== 'GET') return [];
  const offer = offerOf({ method, url, source: 'link' });
  return identities.users.flatMap((owner) => {
    const reader = identities
      .readersOf(owner)
      .find(({ label }) => loginOf(owner.label, label) === finding?.login);
    return reader ? { ...offer, owner, isKnown: true, needsName: reader !== identities.anonymous } : [];
  });
}
