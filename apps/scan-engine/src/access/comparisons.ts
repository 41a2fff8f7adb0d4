import { groupBy } from '@sortie/domain';
import type { Candidate } from './candidates.js';
import type { Cast } from './cast.js';
import { contentOf } from './content.js';
import type { Identity } from './identity.js';
import { judge, type Judgement, unclear } from './judge.js';
import type { Reading } from './reading.js';
import type { Trial } from './trial.js';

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
  readonly #readings = new Map<Candidate, Map<Identity, Reading[]>>();

  constructor(
    private readonly cast: Cast,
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

    const comparisons: Comparison[] = [];
    for (const comparison of this.#compareAll(repeated))
      comparisons.push(await this.#unlessOffered(comparison));
    return comparisons;
  }

  async #readAll(candidates: readonly Candidate[]): Promise<void> {
    for (const [owner, own] of groupBy(candidates, (candidate) => candidate.owner)) {
      await this.#read(owner, own);
      const served = own.filter((candidate) => this.#of(candidate, owner).at(-1)?.outcome === 'served');
      for (const reader of this.cast.readersOf(owner)) await this.#read(reader, served);
    }
  }

  async #read(identity: Identity, candidates: readonly Candidate[]): Promise<void> {
    const readings = await identity.read(candidates.map(({ request }) => request));
    for (const candidate of candidates) {
      const reading = readings.get(candidate.request);
      if (!reading) continue;
      const ofCandidate = this.#readings.get(candidate) ?? new Map<Identity, Reading[]>();
      this.#readings.set(candidate, ofCandidate.set(identity, [...this.#of(candidate, identity), reading]));
    }
  }

  #of(candidate: Candidate, identity: Identity): Reading[] {
    return this.#readings.get(candidate)?.get(identity) ?? [];
  }

  #compareAll(repeated: ReadonlySet<Candidate>): Comparison[] {
    return this.candidates.flatMap((candidate) =>
      this.cast.readersOf(candidate.owner).flatMap((reader) => {
        const trial = this.#trialOf(candidate, reader);
        if (candidate.needsName && !contentOf(trial).some(({ namesOwner }) => namesOwner)) return [];
        const judgement = judge(trial);
        const isRepeated = [trial.owner, trial.reader].every(({ readings }) => readings.length === READS);
        const isUnproven = repeated.has(candidate) && !isRepeated && judgement.is !== 'unclear';
        const status = trial.reader.readings[0]?.status;
        return {
          candidate,
          reader,
          status,
          judgement: isUnproven ? unclear('a request got no reply') : judgement,
        };
      }),
    );
  }

  #trialOf(candidate: Candidate, reader: Identity): Trial {
    const { cast } = this;
    const { owner, request, subject } = candidate;
    const partyOf = (identity: Identity) => ({
      ledger: identity.ledger,
      names: cast.namesOf(identity),
      isAdministrator: cast.isAdministrator(identity),
      readings: this.#of(candidate, identity),
    });
    const siblings = this.candidates.flatMap((other) => {
      const [reading] = this.#of(other, other.owner);
      const isSibling =
        other.subject.kind === subject.kind && other.subject.ids.join() !== subject.ids.join();
      return isSibling && reading?.outcome === 'served' ? { ...other, url: other.request.url, reading } : [];
    });
    return {
      url: request.url,
      subject,
      owner: partyOf(owner),
      reader: partyOf(reader),
      anonymous: reader === cast.anonymous ? undefined : partyOf(cast.anonymous),
      siblings: siblings.slice(0, MAX_SIBLINGS),
      isAttributed: cast.isAttributedTo(owner, candidate),
      isCommon: cast.isCommon(owner, reader, candidate),
    };
  }

  /** A far page of a shared list may be one that only the owner's crawl reached. */
  async #unlessOffered(comparison: Comparison): Promise<Comparison> {
    const { candidate, reader, judgement } = comparison;
    if (judgement.is !== 'exposed' || this.cast.isAttributedTo(candidate.owner, candidate)) return comparison;
    const isOffered = await reader.isOfferedOn(candidate.pages, candidate.request);
    if (reader.whyLost) return { ...comparison, judgement: unclear('the other login was lost') };
    return isOffered
      ? { ...comparison, judgement: { is: 'open', why: 'a page offers it to both' } }
      : comparison;
  }
}
