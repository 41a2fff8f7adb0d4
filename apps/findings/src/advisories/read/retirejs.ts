import { retireJsLibrary, retireJsVulnerability } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { z } from 'zod';
import { check, parseObject, type Reading } from './reading.js';

/** Its vulnerabilities are checked one by one, so that a refusal can name the bad one. */
const library = retireJsLibrary.extend({ vulnerabilities: z.array(z.unknown()) });

export function readRetireJs(text: string): Reading {
  let entries = 0;
  const libraries = Object.entries(parseObject(text)).map(([name, given], index) => {
    const place = `library ${numeral(index + 1)}`;
    const { vulnerabilities, ...rest } = check(library, given, place);
    const ranges = vulnerabilities.map((range, at) =>
      check(retireJsVulnerability, range, `vulnerability ${numeral(at + 1)} of ${place}`),
    );
    entries += ranges.length;
    return [name, { ...rest, vulnerabilities: ranges }] as const;
  });
  return { date: null, entries, batches: [], content: JSON.stringify(Object.fromEntries(libraries)) };
}
