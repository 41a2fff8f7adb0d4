import type { EngineJob, KnownFinding } from '@sortie/contracts';
import { appNotSeenMessage, type Emit, type Recognition, type Survey, survey } from '@sortie/engine-kit';
import type { KnownActions } from '../actions/known-actions.js';
import { toRemembered } from '../actions/remembered-actions.js';
import type { Findings } from '../output/findings.js';
import type { KnownLocation } from '../revisits/known-locations.js';
import type { Observer } from './observer.js';

interface Context {
  observer: Observer;
  job: EngineJob;
  emit: Emit;
  findings: Findings;
  actions: KnownActions;
  login: string | undefined;
  /** Why an earlier pass did not recognise the app. It holds for this one too, if that has nothing to go by. */
  earlierDoubt?: string;
}

const TOO_EARLY = { doubt: 'The scan ended before it could tell what was answering.' };

/** Decides, once in a pass, whether it is the app that answers. */
export class Recogniser {
  #survey: Survey | undefined;

  constructor(private readonly context: Context) {}

  get current(): Recognition {
    return this.#survey?.current ?? TOO_EARLY;
  }

  /** Why the app was not seen. A pass that ended too early has nothing for anybody to confirm. */
  get warning(): string | undefined {
    const { doubt } = this.current;
    return doubt && this.#survey ? appNotSeenMessage(doubt) : doubt;
  }

  /** Set where an earlier scan saw an app, and this is not it. */
  get mismatch(): string | undefined {
    return this.#survey?.wasKnown ? this.current.doubt : undefined;
  }

  recognitionFor(finding: KnownFinding | undefined): Recognition {
    return (finding && this.#survey?.recognitionFor(finding)) ?? this.current;
  }

  async run(knownLocations: readonly KnownLocation[]): Promise<void> {
    const { observer, job, emit, findings, actions, login, earlierDoubt } = this.context;
    const { visited } = observer;
    // A later scan will need to know the pages that have findings.
    const weak = findings.firstLocations;
    const replies = [...visited.slice(0, 1), ...visited.filter(({ url }) => weak.has(url.href)), ...visited];

    const known = [...new Set(knownLocations.flatMap(({ finding }) => finding ?? []))];
    this.#survey = await survey(observer, { job, login, earlierDoubt, findings: known, replies });
    const { profile } = this.#survey;
    if (profile)
      await emit({ type: 'app', profile: { ...profile, acted: toRemembered(actions.acted) }, login });
  }
}
