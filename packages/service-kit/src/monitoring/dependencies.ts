import type { ErrorDetail } from '@sortie/contracts';
import { ServiceError } from '../errors.js';
import { withDeadline } from '../timing.js';

const PROBE_SECONDS = 2.5;

/** Rejects if the thing is down. */
export type Probe = () => Promise<unknown>;

/** Names what fails its probe. Only a `ServiceError`'s message is shown, since anybody may ask the gateway. */
export async function findDown(probes: Iterable<[string, Probe]>): Promise<ErrorDetail[]> {
  const results = await Promise.all(
    [...probes].map(async ([path, probe]) => {
      try {
        await withDeadline(probe(), PROBE_SECONDS, () => new Error('No answer'));
        return [];
      } catch (error) {
        return [{ path, message: error instanceof ServiceError ? error.message : 'It is not ready.' }];
      }
    }),
  );
  return results.flat();
}

export const notReady = (down: ErrorDetail[]): ServiceError =>
  new ServiceError('service_unavailable', `Not ready: ${down.map(({ path }) => path).join(', ')}.`, down);
