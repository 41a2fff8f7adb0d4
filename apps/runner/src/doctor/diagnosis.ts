import { messageOf } from '@sortie/domain';

export interface Diagnosis {
  check: string;
  status: 'ok' | 'warning' | 'failed';
  message: string;
}

export const ok = (check: string, message: string): Diagnosis => ({ check, status: 'ok', message });
export const warning = (check: string, message: string): Diagnosis => ({ check, status: 'warning', message });

/** What a check throws is its finding, and stops no other check. */
export async function diagnose(
  check: string,
  examine: () => Promise<string | Diagnosis[]>,
): Promise<Diagnosis[]> {
  try {
    const found = await examine();
    return typeof found === 'string' ? [ok(check, found)] : found;
  } catch (error) {
    return [{ check, status: 'failed', message: messageOf(error) }];
  }
}
