import type { ProviderField } from '@sortie/contracts';
import type { FormValues } from '../ui/form-values';

export type Part = 'credentials' | 'config';

/** The API never gives these back, so on an edit a blank one means "as it is". */
export const isWriteOnly = (part: Part, { type }: ProviderField): boolean =>
  part === 'credentials' || type === 'object';

/** What a form holds for one part of an integration, each value in its field's type. Null removes one. */
export function readPart(
  values: FormValues,
  part: Part,
  fields: ProviderField[],
  isEdit: boolean,
): Record<string, unknown> {
  const entries = fields.map((field) => {
    const name = `${part}.${field.name}`;
    const removes = isEdit && (!isWriteOnly(part, field) || values.isChecked(`remove.${name}`));
    return [field.name, valueOf(values, name, field) ?? (removes ? null : undefined)] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function valueOf(values: FormValues, name: string, { type }: ProviderField): unknown {
  if (type === 'boolean') return values.isChecked(name);
  if (values.text(name) === '') return undefined;
  if (type === 'string[]') return values.list(name);
  return type === 'object' ? Object.fromEntries(values.lines(name).map(toPair)) : values.text(name);
}

function toPair(line: string, index: number): [string, string] {
  const colon = line.indexOf(':');
  // The line itself is not quoted, since it may be a secret.
  if (colon < 1) throw new Error(`Write line ${index + 1} as a name, a colon and a value.`);
  return [line.slice(0, colon).trim(), line.slice(colon + 1).trim()];
}
