import { isCve, numeral } from '@sortie/domain';
import { z } from 'zod';
import { check, FeedError, parseObject, type Reading, toBatches } from './reading.js';

const catalogue = z.object({
  vulnerabilities: z.array(z.unknown()),
  catalogVersion: z.unknown().optional(),
  dateReleased: z
    .string()
    .transform((moment) => moment.slice(0, 10))
    .pipe(z.iso.date())
    .nullish(),
});

const entry = z.object({
  cveID: z.string().trim().toUpperCase().refine(isCve),
  // PostgreSQL has no year 0.
  dateAdded: z.iso
    .date()
    .regex(/^[1-9]/)
    .nullish(),
});

export function readKev(text: string): Reading {
  const { vulnerabilities, catalogVersion, dateReleased } = check(catalogue, parseObject(text), 'it');
  // Scanners' reports have a list of `vulnerabilities` too.
  if (!catalogVersion && !dateReleased)
    throw new FeedError('it has neither "catalogVersion" nor "dateReleased"');
  const added = new Map<string, string | null>();
  for (const [index, given] of vulnerabilities.entries()) {
    const place = `entry ${numeral(index + 1)}`;
    const { cveID, dateAdded } = check(entry, given, place);
    const [earliest = null] = [added.get(cveID), dateAdded].filter(Boolean).sort();
    added.set(cveID, earliest);
  }
  const rows = [...added].map(([cve, day]) => ({ cve, added_on: day }));
  return { date: dateReleased ?? null, entries: rows.length, batches: toBatches(rows) };
}
