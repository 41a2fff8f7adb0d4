import type { EstimatedDuration } from '@sortie/contracts';
import { addSeconds, anyOf, DAY, MINUTE, secondsSince } from '@sortie/service-kit';
import { kysely, type Tx } from '../context.js';

const RECENT_SECONDS = 90 * DAY;
const SCANS_OF_ACCOUNT = 200;
const SCANS_OF_TARGET = 20;
const SAMPLE_SIZE = 10;

/** What a scan's duration depends on. */
interface Work {
  targetId: string;
  engine: string;
  modelPreset: string;
  isRetest: boolean;
}

type LimitedWork = Work & { maxMinutes: number };

/** The groups that a scan belongs to, the most alike first. */
const groupsOf = ({ targetId, engine, modelPreset, isRetest }: Work): string[] =>
  [[targetId, modelPreset], [targetId], [modelPreset], []].map((alike) =>
    [engine, isRetest, ...alike].join(),
  );

/** How long an account's recent completed scans held their runners. */
export class History {
  readonly #secondsOfGroup = new Map<string, number[]>();

  constructor(newestFirst: (Work & { seconds: number })[]) {
    for (const scan of newestFirst) {
      for (const group of groupsOf(scan)) {
        const sample = this.#secondsOfGroup.get(group) ?? [];
        if (sample.length < SAMPLE_SIZE) this.#secondsOfGroup.set(group, [...sample, scan.seconds]);
      }
    }
  }

  /** Reads these targets' latest scans as well as the account's, which may all belong to busier targets. */
  static async load(tx: Tx, accountId: string, targetIds: string[], now: Date): Promise<History> {
    const db = kysely(tx);
    const completed = db
      .selectFrom('scans')
      .select([
        'id',
        'targetId',
        'engine',
        'modelPreset',
        'parentScanId',
        'createdAt',
        'startedAt',
        'sealedAt',
      ])
      .where('status', '=', 'completed')
      .where('executionMode', '<>', 'import')
      .where('createdAt', '>', addSeconds(now, -RECENT_SECONDS))
      .orderBy('createdAt', 'desc');
    const ofAccount = completed.where('accountId', '=', accountId).limit(SCANS_OF_ACCOUNT);
    const scans = await db
      .selectFrom('targets')
      .where('targets.id', '=', anyOf(targetIds))
      .crossJoinLateral((eb) =>
        completed.where('targetId', '=', eb.ref('targets.id')).limit(SCANS_OF_TARGET).as('ofTarget'),
      )
      .selectAll('ofTarget')
      .union(db.selectFrom(ofAccount.as('ofAccount')).selectAll())
      .orderBy('createdAt', 'desc')
      .execute();
    return new History(
      scans.map((scan) => ({
        ...scan,
        isRetest: scan.parentScanId !== null,
        seconds: secondsSince(scan.startedAt, scan.sealedAt ?? now),
      })),
    );
  }

  /** From the shortest to the longest of the scans most like this one. With none, only its time limit is known. */
  range(work: LimitedWork): EstimatedDuration {
    const sample = this.#sample(work);
    const minutes = sample.map((seconds) => Math.max(1, Math.round(seconds / MINUTE)));
    return {
      min: minutes.at(0) ?? 1,
      max: minutes.at(-1) ?? work.maxMinutes,
      unit: 'minutes',
      basedOnScans: sample.length,
    };
  }

  /** The median, or the longer of the two in the middle. */
  typicalSeconds(work: LimitedWork): number {
    const sample = this.#sample(work);
    return sample[Math.floor(sample.length / 2)] ?? work.maxMinutes * MINUTE;
  }

  /** Shortest first. A full scan is a bound for a retest, but a retest says nothing of a full scan. */
  #sample(work: LimitedWork): number[] {
    const groups = [...groupsOf(work), ...groupsOf({ ...work, isRetest: false })];
    const [closest = []] = groups.map((group) => this.#secondsOfGroup.get(group)).filter(Boolean);
    return closest.map((seconds) => Math.min(seconds, work.maxMinutes * MINUTE)).sort((a, b) => a - b);
  }
}
