import { isStorable, SEVERITIES, toStorable, VISIBILITIES } from '@sortie/domain';
import { z } from 'zod';

/** An object that the published documents define once, under this name, and refer to wherever it is used. */
export const namedObject = <Shape extends z.ZodRawShape>(name: string, shape: Shape) =>
  z.object(shape).meta({ id: name });

/** The gateway answers 404 to a malformed id, as it does to an unknown one. */
export const id = z.uuid().toLowerCase();

export const EXAMPLE_ID = '01900000-0000-7000-8000-000000000000';

export const timestamp = z.iso.datetime();

/** A moment as people send it: any offset, or a bare date for midnight UTC. */
export const typedTimestamp = z
  .union([z.iso.datetime({ offset: true }), z.iso.date()], 'Use ISO 8601, such as 2030-01-31T18:00:00Z')
  .transform((typed) => new Date(typed).toISOString())
  .refine((moment) => /^[2-9]\d{3}-/.test(moment), 'Use a year from 2000 to 9999');

/** Text that a person typed: trimmed, and refused if it cannot be kept exactly. */
export const text = (maxLength: number) =>
  z.string().trim().min(1).max(maxLength).refine(isStorable, 'Remove NUL bytes and broken Unicode');

/** Text that a scanner captured: repaired and cut, because refusing it would lose a result. */
export const scannedText = (maxLength: number) =>
  z
    .string()
    .overwrite((value) => toStorable(value, maxLength))
    .describe(`Cut to ${maxLength} characters.`);

export const label = text(200);

export const network = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z\d][\w.-]{0,62}$/, 'Use up to 63 letters, digits, dots, dashes and underscores')
  .describe('Runners claim only the scans of targets in their own network.');

export const DEFAULT_NETWORK = 'default';

export const severity = z.enum(SEVERITIES);
export const visibility = z.enum(VISIBILITIES);
export const count = z.int().min(0);

export const severityCounts = namedObject('SeverityCounts', {
  critical: count,
  high: count,
  medium: count,
  low: count,
  info: count,
});

const MAX_DEPTH = 10;

const isWithinDepth = (value: unknown, depth: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (depth > 0 && Object.values(value).every((part) => isWithinDepth(part, depth - 1)));

/** An object whose fields its service checks. It must get there first, and deep JSON overflows the stack when written. */
export const openObject = z
  .record(z.string(), z.unknown(), 'Use an object')
  .refine((object) => isWithinDepth(object, MAX_DEPTH), `Nest it at most ${MAX_DEPTH} levels deep`);

// A query holds only text. It is converted first, so that the OpenAPI document gives the type that is meant.

export const queryInteger = (min: number, max: number) => {
  const error = `Use a whole number from ${min} to ${max}`;
  return z.preprocess(
    (given: number) => (typeof given === 'string' ? Number(given) : given),
    z.number(error).int(error).min(min, error).max(max, error),
  );
};

const spelledBoolean = z.stringbool();

export const queryBoolean = z.preprocess(
  (given: boolean | string) => spelledBoolean.safeParse(given).data ?? given,
  z.boolean('Use true or false'),
);

/** One value, several with commas between them, or the parameter repeated. */
export const queryList = <Item extends z.ZodType<string, string>>(item: Item) =>
  z.preprocess(
    (given: z.input<Item> | z.input<Item>[]) =>
      [given].flat().flatMap((value) => (typeof value === 'string' ? value.split(/\s*,\s*/) : [value])),
    z.array(item).max(100),
  );

export const pageQuery = z.object({
  page: queryInteger(1, 1_000_000).default(1),
  limit: queryInteger(1, 100).default(20),
});
export type PageQuery = z.infer<typeof pageQuery>;

export const pageFields = { total: count, page: count, limit: count, totalPages: count };

export const messageReply = z.object({ message: z.string() });
