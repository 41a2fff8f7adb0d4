import { isCve, numeral } from '@sortie/domain';
import { z } from 'zod';
import { check, FeedError, parseObject, type Reading, toBatches } from './reading.js';

const catalogue = z.object({
  vulnerabilities: z.array(z.unknown()),
  dateReleased: z
    .string()
    .transform((moment) => moment.slice(0, 10))
    .pipe(z.iso.date()),
});

const entry = z.object({
  cveID: z.string().trim().toUpperCase().refine(isCve),
  // PostgreSQL has no year 0.
  dateAdded: z.iso.date().regex(/^[1-9]/),
});

export function readKev(text: string): Reading {
  const { vulnerabilities, dateReleased } = check(catalogue, parseObject(text), 'it');
  const added = new Map<string, string>();
  for (const [index, given] of vulnerabilities.entries()) {
    const place = `entry ${numeral(index + 1)}`;
    const { cveID, dateAdded } = check(entry, given, place);
    if (added.has(cveID)) throw new FeedError(`${place} repeats an earlier CVE`);
    added.set(cveID, dateAdded);
  }
  const rows = [...added].map(([cve, day]) => ({ cve, added_on: day }));
  return { date: dateReleased, entries: rows.length, batches: toBatches(rows) };
}
