import { z } from 'zod';
import { count, namedObject } from '../fields.js';

export const frameworkId = z.enum([
  'owasp-top10',
  'owasp-top10-2021',
  'owasp-api-top10',
  'owasp-asvs',
  'cwe-top25',
  'nist-800-53',
  'pci-dss',
  'soc2',
  'iso-27001',
  'hipaa',
  'gdpr',
]);
export type FrameworkId = z.infer<typeof frameworkId>;

export const mappingSource = z
  .object({
    id: z.string(),
    kind: z.enum(['published', 'model-labelled']),
    title: z.string(),
    credit: z.string(),
    url: z.string().nullable(),
    licence: z.string(),
    note: z.string().nullable().describe('What to know before relying on it.'),
  })
  .meta({ id: 'MappingSource', description: 'Who says that a CWE bears on a control.' });
export type MappingSource = z.infer<typeof mappingSource>;

export const frameworkSummary = namedObject('Framework', {
  id: frameworkId,
  name: z.string(),
  description: z.string(),
  version: z.string(),
  publisher: z.string(),
  category: z.enum(['application_security', 'data_security', 'governance', 'technical_controls']),
  scope: z.string().describe('Which part of the standard is listed.'),
  controlCount: count,
  testableControlCount: count,
  sources: z.array(mappingSource),
});
export type FrameworkSummary = z.infer<typeof frameworkSummary>;
