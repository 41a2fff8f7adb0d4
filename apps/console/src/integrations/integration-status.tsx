import type { Integration } from '@sortie/contracts';
import { Status } from '../ui/tag';

export function IntegrationStatus({ enabled, disabledReason, lastDeliveryStatus }: Integration) {
  if (!enabled) return <Status tone={disabledReason ? 'bad' : 'neutral'}>Disabled</Status>;
  return lastDeliveryStatus === 'failed' ? (
    <Status tone="bad">Failing</Status>
  ) : (
    <Status tone="good">Enabled</Status>
  );
}
