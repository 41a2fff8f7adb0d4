import { numeral } from '@sortie/domain';
import { z } from 'zod';
import { check, parseObject, type Reading } from './reading.js';

const texts = z.array(z.string());

const vulnerability = z.object({
  atOrAbove: z.string().optional(),
  below: z.string(),
  excludes: texts.optional(),
  severity: z.enum(['critical', 'high', 'medium', 'low', 'none']),
  cwe: texts.optional(),
  identifiers: z.record(z.string(), z.union([z.string(), texts])).optional(),
  info: texts.optional(),
});

const library = z.object({
  vulnerabilities: z.array(z.unknown()),
  npmname: z.string().optional(),
  basePurl: z.string().optional(),
  // Only patterns and hashes. `func` extractors are JavaScript, and what is not stored can never be run.
  extractors: z.object({
    uri: texts.optional(),
    filename: texts.optional(),
    filecontent: texts.optional(),
    filecontentreplace: texts.optional(),
    hashes: z.record(z.string(), z.string()).optional(),
  }),
});

export function readRetireJs(text: string): Reading {
  let entries = 0;
  const libraries = Object.entries(parseObject(text)).map(([name, given], index) => {
    const place = `library ${numeral(index + 1)}`;
    const { vulnerabilities, ...rest } = check(library, given, place);
    const ranges = vulnerabilities.map((range, at) =>
      check(vulnerability, range, `vulnerability ${numeral(at + 1)} of ${place}`),
    );
    entries += ranges.length;
    return [name, { ...rest, vulnerabilities: ranges }] as const;
  });
  return { date: null, entries, batches: [], content: JSON.stringify(Object.fromEntries(libraries)) };
}
