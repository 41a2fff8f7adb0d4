import type { RequiredTest } from '@sortie/contracts';
import { z } from 'zod';
import { type Control, cweNumberSchema, type Framework, readData } from './framework.js';
import { matchCwe } from './match-cwe.js';

const testSchema = z.strictObject({ name: z.string().min(1), cwes: z.array(cweNumberSchema).min(1) });

export const { tests: TESTS } = readData(
  'required-tests',
  z.object({ tests: z.record(z.string(), testSchema) }),
);

/** Each keeps only the CWEs that could fail the control, since a test that cannot fail it proves nothing of it. */
export function testsRequiredBy(framework: Framework, control: Control): Omit<RequiredTest, 'scanId'>[] {
  return (control.needs ?? []).map((id) => {
    const test = TESTS[id];
    if (!test) throw new Error(`${control.id} of ${framework.id} needs the unknown test ${id}`);
    const cweIds = test.cwes
      .map((cwe) => `CWE-${cwe}`)
      .filter((cweId) => matchCwe(framework, cweId).some((match) => match.control === control));
    return { name: test.name, cweIds };
  });
}
