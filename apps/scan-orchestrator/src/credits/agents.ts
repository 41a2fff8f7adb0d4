import { type CreditScanDetail, creditStatusOf, hasEnded, type ScanDetail } from '@sortie/contracts';

const FINAL_STATUSES = ['completed', 'failed', 'cancelled', 'skipped'];

/** The four agents that the older shape always has, and any others that the engine named. Its word comes first. */
export function agentsInCreditShape({ agents, status, startedAt }: ScanDetail): CreditScanDetail['agents'] {
  const shown = creditStatusOf(status);
  const isOver = hasEnded(status);
  const unheardOf = isOver ? 'skipped' : 'pending';

  // An agent that was still at work ended as its scan did.
  const reported = Object.entries(agents).map(
    ([name, agent]) =>
      [name, isOver && !FINAL_STATUSES.includes(agent.status) ? { status: shown } : agent] as const,
  );
  return {
    recon: { status: unheardOf },
    pentester: { status: unheardOf },
    // Where an engine has neither, the runner leads, and the platform reports by settling the findings.
    lead: { status: startedAt || isOver ? shown : 'pending' },
    reporter: { status: status === 'completed' ? 'completed' : unheardOf },
    ...Object.fromEntries(reported),
  };
}
