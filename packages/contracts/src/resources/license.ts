import { VISIBILITIES } from '@sortie/domain';
import { z } from 'zod';
import { namedObject, visibility } from '../fields.js';

const limit = z.int().min(0).max(1_000_000_000);

export const license = namedObject('License', {
  plan: z.string(),
  licenseState: z.enum(['active', 'expired', 'suspended']),
  runnerLimit: limit,
  concurrentJobLimit: limit,
  targetLimit: limit,
  allowedTargetVisibilities: z.array(visibility).max(VISIBILITIES.length),
  scheduling: z.boolean(),
});
export type License = z.infer<typeof license>;

export const licenseChanges = z
  .strictObject({ ...license.shape, plan: z.enum(['self_hosted', 'credits']) })
  .partial();
