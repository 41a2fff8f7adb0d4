import { readFileSync } from 'node:fs';
import { frameworkId } from '@sortie/contracts';
import { z } from 'zod';

const text = z.string().min(1);

export const cweNumberSchema = z.number().int().positive();

const sourceFields = { id: text, title: text, credit: text, licence: text, note: text.optional() };

const sourceSchema = z.discriminatedUnion('kind', [
  // A reader must be able to check whatever is called published.
  z.strictObject({ ...sourceFields, kind: z.literal('published'), url: z.url() }),
  z.strictObject({ ...sourceFields, kind: z.literal('model-labelled'), url: z.url().optional() }),
]);

const isUnique = (values: readonly unknown[]): boolean => new Set(values).size === values.length;

/** Whether a scan can say anything about the control. */
export const isTestable = (control: { cwes: object }): boolean => Object.keys(control.cwes).length > 0;

const controlSchema = z
  .strictObject({
    id: text,
    name: text,
    description: text,
    guidance: text.optional(),
    /** The tests that passing needs, by their ids in required-tests.json. */
    needs: z.array(text).min(1).optional(),
    /** CWE numbers, under the id of the source that pairs them with this control. */
    cwes: z.record(text, z.array(cweNumberSchema).min(1)),
  })
  .refine(({ cwes }) => isUnique(Object.values(cwes).flat()), 'A control lists a CWE twice')
  .refine((control) => !isTestable(control) || !!control.guidance, 'A control with CWEs needs guidance')
  .refine(
    (control) => isTestable(control) === !!control.needs,
    'A control needs tests if, and only if, it has CWEs',
  );

export const frameworkSchema = z
  .strictObject({
    id: frameworkId,
    name: text,
    version: text,
    publisher: text,
    description: text,
    category: z.enum(['application_security', 'data_security', 'governance', 'technical_controls']),
    /** Which part of the standard is listed, and what is left out. */
    scope: text,
    sources: z.array(sourceSchema).min(1),
    controls: z.array(controlSchema).min(1),
  })
  .refine(({ sources }) => isUnique(sources.map(({ id }) => id)), 'Two sources have the same id')
  .refine(({ controls }) => isUnique(controls.map(({ id }) => id)), 'Two controls have the same id')
  .superRefine(({ sources, controls }, context) => {
    for (const control of controls) {
      const unknown = Object.keys(control.cwes).filter(
        (sourceId) => !sources.some(({ id }) => id === sourceId),
      );
      for (const id of unknown) context.addIssue(`Control ${control.id} names the unknown source ${id}`);
    }
  });

export type Source = z.infer<typeof sourceSchema>;
export type Control = z.infer<typeof controlSchema>;
export type Framework = z.infer<typeof frameworkSchema>;

// The same two levels up from src/frameworks and from dist/frameworks.
const FOLDER = new URL('../../frameworks/', import.meta.url);

export function readData<T>(name: string, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER), 'utf8')));
  if (!parsed.success) throw new Error(`${name}.json is invalid:\n${z.prettifyError(parsed.error)}`);
  return parsed.data;
}
