import { type JobEvent, LOGIN_LOST } from '@sortie/contracts';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { agentsOf, warningsOf } from '../scans/scan.js';

// An engine's chatter is kept only this far. Its findings and coverage are always kept.
const MAX_AGENTS = 50;
const MAX_WARNINGS = 100;
const MAX_MESSAGES = 10_000;

/** What the scan's detail shows once a batch is taken into account. */
export function progressAfter(scan: Scan, batch: JobEvent[]) {
  let { progress, login } = scan;
  const agents = new Map(agentsOf(scan));
  const warnings = [...warningsOf(scan)];

  for (const event of batch) {
    if (event.type === 'progress') {
      progress = Math.max(progress, event.percent);
      if (event.agent) agents.set(event.agent, event.agentStatus ?? agents.get(event.agent) ?? 'running');
    } else if (event.type === 'warning') {
      const { code, message } = event;
      const alike = warnings.filter((seen) => seen.code === code);
      // Losing this one would let the scan close findings that it never reached.
      const hasRoom = warnings.length < MAX_WARNINGS || (code === LOGIN_LOST && alike.length === 0);
      if (hasRoom && !alike.some((seen) => seen.message === message)) warnings.push({ code, message });
    } else if ((event.type === 'status' || event.type === 'coverage') && event.login) {
      login ??= event.login;
    }
  }
  return { progress, login, warnings, agents: [...agents].slice(0, MAX_AGENTS) };
}

export async function storeMessages(
  tx: Tx,
  scanId: string,
  batch: JobEvent[],
  createdAt: Date,
): Promise<void> {
  const messages = batch.filter((event) => event.type === 'message');
  if (messages.length === 0) return;

  const room = Math.max(0, MAX_MESSAGES - (await tx.scanMessage.count({ where: { scanId } })));
  await tx.scanMessage.createMany({
    data: messages.slice(0, room).map(({ type, ...data }) => ({ scanId, type, data, createdAt })),
  });
}
