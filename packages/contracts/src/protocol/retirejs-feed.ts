import { z } from 'zod';

const texts = z.array(z.string());

export const retireJsVulnerability = z.object({
  atOrAbove: z.string().optional(),
  below: z.string(),
  excludes: texts.optional(),
  severity: z.enum(['critical', 'high', 'medium', 'low', 'none']),
  cwe: texts.optional(),
  identifiers: z.record(z.string(), z.union([z.string(), texts])).optional(),
  info: texts.optional(),
});
export type RetireJsVulnerability = z.infer<typeof retireJsVulnerability>;

export const retireJsLibrary = z.object({
  vulnerabilities: z.array(retireJsVulnerability),
  npmname: z.string().optional(),
  basePurl: z.string().optional(),
  // Only patterns and hashes. `func` extractors are JavaScript, and what is not kept can never be run.
  extractors: z.object({
    uri: texts.optional(),
    filename: texts.optional(),
    filecontent: texts.optional(),
    filecontentreplace: texts.optional(),
    hashes: z.record(z.string(), z.string()).optional(),
  }),
});
export type RetireJsLibrary = z.infer<typeof retireJsLibrary>;

export const retireJsFeed = z
  .record(z.string(), retireJsLibrary)
  .describe("Retire.js's libraries by name, without `func` extractors. Absent unless that feed is loaded.");
export type RetireJsFeed = z.infer<typeof retireJsFeed>;
