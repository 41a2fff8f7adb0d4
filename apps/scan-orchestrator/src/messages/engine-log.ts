import type { JobEvent } from '@sortie/contracts';
import { addSeconds, DAY } from '@sortie/service-kit';
import type { Context, Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { noteAgentStatus } from '../jobs/progress.js';
import { agentsOf } from '../scans/scan.js';
import { type Message, progressMessage } from './message.js';
import { addMessages, takesMessages } from './store.js';

// A scan's engine log is the `message` and `progress` rows of its stream.

/** Applies to each of the two types separately. */
const MAX_OF_A_TYPE = 10_000;

/** Adds a batch's messages and progress to the stream. `scan` is the locked row, from before the batch. */
export async function storeEngineLog(tx: Tx, scan: Scan, batch: JobEvent[], receivedAt: Date): Promise<void> {
  const entries = takesMessages(scan) ? logEntriesIn(batch, scan, receivedAt) : [];
  if (entries.length === 0) return;

  const stored = await tx.scanMessage.groupBy({ by: ['type'], where: { scanId: scan.id }, _count: true });
  const counts = new Map(stored.map(({ type, _count }) => [type, _count]));
  const fitting = entries.filter(({ type }) => {
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    return count <= MAX_OF_A_TYPE;
  });
  await addMessages(tx, scan, fitting);
}

/** Engines repeat their progress, so it is kept only where a whole per cent or an agent's status is new. */
function logEntriesIn(batch: JobEvent[], scan: Scan, createdAt: Date): Message[] {
  const entries: Message[] = [];
  const agents = new Map(agentsOf(scan));
  let percent = scan.progress;

  for (const event of batch) {
    if (event.type === 'message') {
      const { type, ...data } = event;
      entries.push({ type, data, createdAt });
    } else if (event.type === 'progress') {
      const { agent, agentStatus } = event;
      const hasRisen = Math.floor(event.percent) > Math.floor(percent);
      const hasAgentChanged = noteAgentStatus(agents, event);
      percent = Math.max(percent, event.percent);
      if (hasRisen || hasAgentChanged)
        entries.push(progressMessage({ percent, agent, agentStatus }, createdAt));
    }
  }
  return entries;
}

/** So that the first run over years of messages is many short statements. */
const ROWS_AT_ONCE = 10_000;

/** Deletes old scans' messages and progress. Statuses and findings stay, so a stream still replays to its end. */
export async function pruneEngineLogs({ db, clock, settings }: Context): Promise<void> {
  const days = settings.SVC_MESSAGE_RETENTION_DAYS;
  if (days === 0) return;
  const endedBefore = addSeconds(clock.now(), -days * DAY);
  const old = { type: { in: ['message', 'progress'] }, scan: { completedAt: { lt: endedBefore } } };
  const nextIds = { select: { id: true }, orderBy: { id: 'asc' }, take: ROWS_AT_ONCE } as const;

  for (let after = 0n; ;) {
    const last = (await db.scanMessage.findMany({ where: { ...old, id: { gt: after } }, ...nextIds })).at(-1);
    if (!last) return;
    await db.scanMessage.deleteMany({ where: { ...old, id: { gt: after, lte: last.id } } });
    after = last.id;
  }
}
