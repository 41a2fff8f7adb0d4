import { type CreditScanDetail, creditStatusOf, hasEnded, type ScanDetail } from '@sortie/contracts';

const FINAL_STATUSES = ['completed', 'failed', 'cancelled', 'skipped'];

/**
 * The four agents that the older shape always has, and any others that the engine named.
 * A status that the engine reported overrides the default.
 */
export function agentsInCreditShape({ agents, status, startedAt }: ScanDetail): CreditScanDetail['agents'] {
  const shown = creditStatusOf(status);
  const isOver = hasEnded(status);
  const unreported = isOver ? 'skipped' : 'pending';

  // An agent that was still working when the scan ended takes the scan's status.
  const reported = Object.entries(agents).map(
    ([name, agent]) =>
      [name, isOver && !FINAL_STATUSES.includes(agent.status) ? { status: shown } : agent] as const,
  );
  return {
    recon: { status: unreported },
    pentester: { status: unreported },
    // Most engines report neither of these, so they follow the scan itself.
    lead: { status: startedAt || isOver ? shown : 'pending' },
    reporter: { status: status === 'completed' ? 'completed' : unreported },
    ...Object.fromEntries(reported),
  };
}
