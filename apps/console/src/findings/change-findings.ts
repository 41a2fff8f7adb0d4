import type { Triage } from '@sortie/contracts';
import { api } from '../api/client';
import { amount } from '../ui/format';

/** Returns the sentence to announce. */
export async function changeFindings(
  findingIds: string[],
  triage: Triage,
  onDone?: () => void,
): Promise<string> {
  const { updated } = await api.findings.updateMany({ findingIds, ...triage });
  onDone?.();
  return `Changed ${amount(updated, 'finding')}.`;
}
