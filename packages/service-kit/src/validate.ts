import type { ErrorCode, ErrorDetail } from '@sortie/contracts';
import { toStorable } from '@sortie/domain';
import type { z } from 'zod';
import { ServiceError } from './errors.js';

const MAX_DETAILS = 20;
const MAX_PATH_LENGTH = 200;

const sayRequired: z.core.$ZodErrorMap = (issue) => (issue.input === undefined ? 'Required' : undefined);

/** Parses one part of a request, or refuses it with the name of each field at fault. */
export function validate<Schema extends z.ZodObject>(
  schema: Schema,
  value: unknown,
  code: ErrorCode,
): z.output<Schema> {
  const parsed = schema.safeParse(value, { error: sayRequired });
  if (parsed.success) return parsed.data;

  const { issues } = parsed.error;
  const firstOfEachField = issues
    .slice(0, MAX_DETAILS)
    .flatMap(toDetails)
    .filter(({ path }, index, all) => path !== all[index - 1]?.path);
  const details = firstOfEachField.slice(0, MAX_DETAILS);
  const sentence = details
    .slice(0, 3)
    .map(({ path, message }) => `${path}: ${message}.`)
    .join(' ');
  // A malformed id names nothing, wherever it is sent, just as an unknown one does.
  throw new ServiceError(issues.every(isMalformedId) ? 'not_found' : code, sentence, details);
}

const isMalformedId = (issue: z.core.$ZodIssue): boolean =>
  issue.code === 'invalid_format' && issue.format === 'uuid';

function toDetails(issue: z.core.$ZodIssue): ErrorDetail[] {
  if (issue.code !== 'unrecognized_keys') return [{ path: toPath(issue.path), message: issue.message }];
  return issue.keys
    .slice(0, MAX_DETAILS)
    .map((key) => ({ path: toPath([...issue.path, key]), message: 'Unknown field' }));
}

const toPath = (parts: PropertyKey[]): string =>
  toStorable(parts.map(String).join('.'), MAX_PATH_LENGTH) || 'body';
