import type { Identity } from './identity.js';
import { type Offer, requestKeyOf } from './history.js';
import { mentions } from './names.js';

/** A finding's login has at most 200 characters. */
const MAX_LABEL_IN_PAIR = 98;
/** A shorter id may turn up anywhere as something else. */
const MIN_UNIQUE_ID_LENGTH = 8;

/** A finding names all the logins that it takes to test it again, so that no scan with others can close it. */
export const loginOf = (owner: string, reader: string): string =>
  reader === ''
    ? owner
    : [owner, reader]
        .sort()
        .map((label) => label.slice(0, MAX_LABEL_IN_PAIR))
        .join(' + ');

/** The identities of a scan, once each has seen what it is offered. */
export class Identities {
  readonly #commonKinds = new Map<string, Set<string>>();
  readonly #records: Map<Identity, Set<string | undefined>>;

  constructor(
    readonly users: readonly Identity[],
    readonly anonymous: Identity,
  ) {
    const recordsOf = (identity: Identity) =>
      new Set(firmOffersTo(identity).map(({ resource }) => resource.record));
    this.#records = new Map([anonymous, ...users].map((identity) => [identity, recordsOf(identity)]));
  }

  /** The anonymous visitor comes first. */
  readersOf(owner: Identity): Identity[] {
    return [this.anonymous, ...this.users.filter((user) => user !== owner)];
  }

  /** A name that two of them have, such as that of their company, is neither's. */
  namesOf(identity: Identity): string[] {
    const others = this.users.filter((user) => user !== identity);
    return [...identity.history.names].filter(
      (name) => !others.some(({ history }) => history.names.has(name)),
    );
  }

  /** A link that everybody gets, such as one to the administrators' sign-in, makes nobody one. */
  isAdministrator({ label, history }: Identity): boolean {
    const isPrivileged = [...history.adminPages].some((key) => !this.anonymous.history.offers.has(key));
    return label !== '' && (history.isCalledAdministrator || isPrivileged);
  }

  /** Whether it was offered to this identity alone, or a list that others get too says that it is this one's. */
  belongsTo(owner: Identity, offer: Offer): boolean {
    const theirs = this.readersOf(owner).flatMap(
      ({ history }) => history.offers.get(requestKeyOf(offer.request)) ?? [],
    );
    return (
      theirs.length === 0 || (!theirs.some(({ isLinked }) => isLinked) && this.isAttributedTo(owner, offer))
    );
  }

  isAttributedTo(owner: Identity, { holders }: Offer): boolean {
    const isHolder = (user: Identity) =>
      holders.some((value) => mentions({ label: 'owner', value }, this.namesOf(user)));
    return this.users.every((user) => isHolder(user) === (user === owner));
  }

  /** Whether the reader is shown this record by another route, or shares others of its kind with the owner. */
  isCommon(owner: Identity, reader: Identity, { resource }: Offer): boolean {
    const { kind, record, ids, parameter } = resource;
    const id = ids.at(-1) ?? '';
    return [reader, this.anonymous].some(
      (other) =>
        other.history.isPartial ||
        this.#kindsOfBoth(owner, other).has(kind) ||
        (record !== undefined && this.#records.get(other)?.has(record) === true) ||
        (record !== undefined && id.length >= MIN_UNIQUE_ID_LENGTH && other.history.hasSeen(id)) ||
        (parameter !== undefined && other.history.queriedIds.has(id)),
    );
  }

  #kindsOfBoth(owner: Identity, other: Identity): Set<string> {
    const key = JSON.stringify([owner.label, other.label]);
    const kinds =
      this.#commonKinds.get(key) ??
      new Set(
        firmOffersTo(other)
          .filter(({ request }) => owner.history.offers.has(requestKeyOf(request)))
          .map(({ resource }) => resource.kind),
      );
    this.#commonKinds.set(key, kinds);
    return kinds;
  }
}

/** The id in a script's path may be only the crawl's sample. */
const firmOffersTo = ({ history }: Identity): Offer[] =>
  [...history.offers.values()].filter(({ request }) => request.source !== 'script');
