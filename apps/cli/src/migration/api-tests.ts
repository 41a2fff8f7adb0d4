// A finding's scan type and product are its test's. Not every server gives those with the finding.
import { collect } from '@sortie/sdk';
import { z } from 'zod';
import { UsageError } from '../exit-error.js';
import type { DefectDojoApi } from './defectdojo-api.js';
import { lazily } from './lazily.js';

const id = z.int();
const ifGiven = <Schema extends z.ZodType>(schema: Schema) => schema.optional().catch(undefined);

const test = z.object({
  id,
  test_type: ifGiven(id),
  test_type_name: ifGiven(z.string()),
  engagement: ifGiven(id),
});
const testType = z.object({ id, name: z.string() });
const engagement = z.object({ id, product: ifGiven(id) });

/** The fields of a finding that lead to its test. */
export const testFields = z.object({
  test: ifGiven(id),
  found_by: ifGiven(z.array(id)),
  related_fields: ifGiven(
    z.object({
      test: ifGiven(
        z.object({
          test_type: ifGiven(z.object({ name: z.string() })),
          engagement: ifGiven(z.object({ product: z.object({ id }) })),
        }),
      ),
      jira: z.unknown().optional(),
    }),
  ),
});
type TestFields = z.infer<typeof testFields>;

export type Tests = ReturnType<typeof testsOf>;

/** Each list is read once, and only if a finding needs it. What the server will not say is undefined. */
export function testsOf(api: DefectDojoApi) {
  function finderOf<Item extends { id: number }>(name: string, item: z.ZodType<Item>) {
    const read = lazily(async () => {
      const items = await collect(api.list(name, item)).catch((error: unknown) => {
        if (error instanceof UsageError) return [];
        throw error;
      });
      return new Map(items.map((each) => [each.id, each]));
    });
    return async (wanted: number | undefined) =>
      wanted === undefined ? undefined : (await read()).get(wanted);
  }
  const findTest = finderOf('tests', test);
  const findType = finderOf('test_types', testType);
  const findEngagement = finderOf('engagements', engagement);

  return {
    async scanTypeOf(finding: TestFields): Promise<string | undefined> {
      const given = finding.related_fields?.test?.test_type?.name;
      if (given !== undefined) return given;
      const own = await findTest(finding.test);
      return own?.test_type_name ?? (await findType(own?.test_type ?? finding.found_by?.[0]))?.name;
    },

    async productOf(finding: TestFields): Promise<number | undefined> {
      const given = finding.related_fields?.test?.engagement?.product.id;
      return given ?? (await findEngagement((await findTest(finding.test))?.engagement))?.product;
    },
  };
}
