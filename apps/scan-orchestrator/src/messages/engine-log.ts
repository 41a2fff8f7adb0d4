import type { JobEvent } from '@sortie/contracts';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { noteAgentStatus } from '../jobs/progress.js';
import { agentsOf } from '../scans/scan.js';
import { type Message, progressMessage } from './message.js';
import { addMessages, takesMessages } from './store.js';

/** For an engine's messages, and again for its progress. Findings and statuses count against neither. */
const MAX_OF_A_TYPE = 10_000;

/** Adds a batch's messages and progress to the stream. `scan` is locked, and is as it was before the batch. */
export async function storeChatter(tx: Tx, scan: Scan, batch: JobEvent[], receivedAt: Date): Promise<void> {
  const chatter = takesMessages(scan) ? chatterIn(batch, scan, receivedAt) : [];
  if (chatter.length === 0) return;

  const stored = await tx.scanMessage.groupBy({ by: ['type'], where: { scanId: scan.id }, _count: true });
  const counts = new Map(stored.map(({ type, _count }) => [type, _count]));
  const fitting = chatter.filter(({ type }) => {
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    return count <= MAX_OF_A_TYPE;
  });
  await addMessages(tx, scan, fitting);
}

/** Engines repeat their progress, so it is kept only where a whole per cent or an agent's status is new. */
function chatterIn(batch: JobEvent[], scan: Scan, createdAt: Date): Message[] {
  const chatter: Message[] = [];
  const agents = new Map(agentsOf(scan));
  let percent = scan.progress;

  for (const event of batch) {
    if (event.type === 'message') {
      const { type, ...data } = event;
      chatter.push({ type, data, createdAt });
    } else if (event.type === 'progress') {
      const { agent, agentStatus } = event;
      const hasRisen = Math.floor(event.percent) > Math.floor(percent);
      const hasAgentChanged = noteAgentStatus(agents, event);
      percent = Math.max(percent, event.percent);
      if (hasRisen || hasAgentChanged)
        chatter.push(progressMessage({ percent, agent, agentStatus }, createdAt));
    }
  }
  return chatter;
}
