import { groupBy } from '@sortie/domain';
import type { Candidate } from './candidates.js';
import type { Identities } from './identities.js';
import { contentOf } from './content.js';
import type { Identity } from './identity.js';
import { judge, type Judgement, unclear } from './judge.js';
import type { Snapshot } from './snapshot.js';
import type { Replay } from './replay.js';

export interface Comparison {
  candidate: Candidate;
  reader: Identity;
  judgement: Judgement;
  /** Of the reader's first reply. */
  status: number | undefined;
}

/** What matters is asked for twice, by the owner and by the other in turn. */
const READS = 2;
const MAX_SIBLINGS = 5;

/** Requests some candidates as their owners and as everybody else. It must get all those of a kind at once. */
export class Comparisons {
  readonly #snapshots = new Map<Candidate, Map<Identity, Snapshot[]>>();
  /** Their lists did not offer them again, and so may pick at random. */
  readonly #unlisted = new Set<Candidate>();

  constructor(
    private readonly identities: Identities,
    private readonly candidates: readonly Candidate[],
  ) {}

  async run(): Promise<Comparison[]> {
    await this.#readAll(this.candidates);
    const repeated = new Set(
      this.#compareAll(new Set())
        .filter(({ candidate, judgement }) => candidate.isKnown || judgement.is === 'exposed')
        .map(({ candidate }) => candidate),
    );
    await this.#readAll([...repeated]);
    for (const candidate of repeated) {
      const { owner, collection, request } = candidate;
      if (collection && !(await owner.isOfferedOn([collection], request))) this.#unlisted.add(candidate);
    }

    const comparisons: Comparison[] = [];
    for (const comparison of this.#compareAll(repeated))
      comparisons.push(await this.#unlessOffered(comparison));
    return comparisons;
  }

  async #readAll(candidates: readonly Candidate[]): Promise<void> {
    for (const [owner, own] of groupBy(candidates, (candidate) => candidate.owner)) {
      await this.#read(owner, own);
      const served = own.filter((candidate) => this.#of(candidate, owner).at(-1)?.outcome === 'served');
      for (const reader of this.identities.readersOf(owner)) await this.#read(reader, served);
    }
  }

  async #read(identity: Identity, candidates: readonly Candidate[]): Promise<void> {
    const snapshots = await identity.read(candidates);
    for (const candidate of candidates) {
      const snapshot = snapshots.get(candidate.request);
      if (!snapshot) continue;
      const ofCandidate = this.#snapshots.get(candidate) ?? new Map<Identity, Snapshot[]>();
      this.#snapshots.set(candidate, ofCandidate.set(identity, [...this.#of(candidate, identity), snapshot]));
    }
  }

  #of(candidate: Candidate, identity: Identity): Snapshot[] {
    return this.#snapshots.get(candidate)?.get(identity) ?? [];
  }

  #compareAll(repeated: ReadonlySet<Candidate>): Comparison[] {
    return this.candidates.flatMap((candidate) =>
      this.identities.readersOf(candidate.owner).flatMap((reader) => {
        const replay = this.#replayOf(candidate, reader);
        if (candidate.needsName && !contentOf(replay).some(({ namesOwner }) => namesOwner)) return [];
        const judgement = judge(replay);
        const isRepeated = [replay.owner, replay.reader].every(({ snapshots }) => snapshots.length === READS);
        const isUnproven = repeated.has(candidate) && !isRepeated && judgement.is !== 'unclear';
        const status = replay.reader.snapshots[0]?.status;
        return {
          candidate,
          reader,
          status,
          judgement: isUnproven ? unclear('a request got no reply') : judgement,
        };
      }),
    );
  }

  #replayOf(candidate: Candidate, reader: Identity): Replay {
    const { identities } = this;
    const { owner, request, resource } = candidate;
    const partyOf = (identity: Identity) => ({
      history: identity.history,
      names: identities.namesOf(identity),
      isAdministrator: identities.isAdministrator(identity),
      snapshots: this.#of(candidate, identity),
    });
    const siblings = this.candidates.flatMap((other) => {
      const [snapshot] = this.#of(other, other.owner);
      const isSibling =
        other.resource.kind === resource.kind && other.resource.ids.join() !== resource.ids.join();
      return isSibling && snapshot?.outcome === 'served'
        ? { ...other, url: other.request.url, snapshot, hasSameOwner: other.owner === owner }
        : [];
    });
    return {
      url: request.url,
      resource,
      owner: partyOf(owner),
      reader: partyOf(reader),
      anonymous: reader === identities.anonymous ? undefined : partyOf(identities.anonymous),
      siblings: siblings.slice(0, MAX_SIBLINGS),
      isAttributed: identities.isAttributedTo(owner, candidate),
      isInOwnList: candidate.collection !== undefined && !this.#unlisted.has(candidate),
      isLink: request.source === 'link',
      isCommon: identities.isCommon(owner, reader, candidate),
    };
  }

  /** A far page of a shared list may be one that only the owner's crawl reached. */
  async #unlessOffered(comparison: Comparison): Promise<Comparison> {
    const { candidate, reader, judgement } = comparison;
    if (judgement.is !== 'exposed' || this.identities.isAttributedTo(candidate.owner, candidate))
      return comparison;
    const { pages, collection, request } = candidate;
    const isOffered = await reader.isOfferedOn([...new Set([...pages, collection ?? []].flat())], request);
    if (reader.whyLost) return { ...comparison, judgement: unclear('the other login was lost') };
    return isOffered
      ? { ...comparison, judgement: { is: 'open', why: 'a page offers it to both' } }
      : comparison;
  }
}
