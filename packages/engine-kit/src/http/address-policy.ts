import type { EngineJob } from '@sortie/contracts';
import { type AddressPolicy, policyOfVisibility } from '@sortie/domain';

export const addressPolicyOf = ({ addresses, target }: EngineJob): AddressPolicy =>
  addresses ?? policyOfVisibility(target.visibility);
