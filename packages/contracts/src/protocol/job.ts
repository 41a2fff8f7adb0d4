import { z } from 'zod';
import { id, severity, visibility } from '../fields.js';
import { findingScope } from '../resources/finding.js';
import { scanRules } from '../resources/rules.js';
import { imageDigest, modelPreset } from '../resources/scan.js';

/** What a runner claims. */
export const job = z
  .object({
    id,
    scanId: id,
    attempt: z.int(),
    target: z.object({ id, domain: z.string(), scanUrl: z.string(), visibility, network: z.string() }),
    engine: z.string(),
    imageRef: z.string(),
    imageDigest,
    modelPreset,
    rules: scanRules,
    isRetest: z.boolean(),
  })
  .meta({ id: 'Job' });
export type Job = z.infer<typeof job>;

/** A finding that a job should look at again. */
export const knownFinding = z
  .object({
    id,
    title: z.string(),
    severity,
    tool: z.string(),
    ruleId: z.string().nullable(),
    rule: z.string().optional().describe('What coverage must name as its `ruleId`, even where that is null.'),
    cweId: z.string().nullable(),
    scope: findingScope,
    method: z.string().nullable(),
    parameter: z.string().nullable(),
    affectedUrl: z.string(),
    locations: z.array(z.string()),
  })
  .meta({ id: 'KnownFinding' });
export type KnownFinding = z.infer<typeof knownFinding>;

/** What an engine reads as JSON on its standard input. */
export const engineJob = z.object({
  ...job.shape,
  findings: z
    .array(knownFinding)
    .optional()
    .describe('What to look at again. A retest that has them looks at nothing else.'),
});
export type EngineJob = z.infer<typeof engineJob>;
