import { job } from '@sortie/contracts';
import { z } from 'zod';

/** Just enough of a claim to answer it, so that a job which is otherwise unreadable is refused with a reason. */
export const claim = z.object({
  job: z.looseObject({ id: job.shape.id }),
  jobToken: z.string().regex(/^[!-~]+$/),
  leaseSeconds: z.number().positive(),
});
export type Claim = z.infer<typeof claim>;
