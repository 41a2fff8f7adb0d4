import { z } from 'zod';
import { cweNumberSchema, readData } from './framework.js';

// Stored by parent, which keeps the file short.
const tableSchema = z.object({ children: z.record(z.string().regex(/^\d+$/), z.array(cweNumberSchema)) });

function readParents(): Map<string, string[]> {
  const parents = new Map<string, string[]>();
  for (const [parent, children] of Object.entries(readData('cwe-parents', tableSchema).children)) {
    for (const child of children) {
      const cweId = `CWE-${child}`;
      parents.set(cweId, [...(parents.get(cweId) ?? []), `CWE-${parent}`]);
    }
  }
  return parents;
}

/** Each weakness's parents, by ids such as `CWE-79`. Pillars and categories have no entry. */
export const CWE_PARENTS: ReadonlyMap<string, readonly string[]> = readParents();
