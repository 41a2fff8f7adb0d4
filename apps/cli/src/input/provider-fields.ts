import type { ProviderDescriptor, ProviderField } from '@sortie/contracts';
import { UsageError } from '../exit-error.js';
import { type FlagsOf, option } from './options.js';
import { askSecretly } from './prompt.js';
import { repeated } from './values.js';

type FieldFlags = FlagsOf<[...ReturnType<typeof fieldOptions>, ReturnType<typeof unsetOption>]>;
type Values = Record<string, unknown>;
export type FieldValues = Partial<Record<'credentials' | 'config', Values>>;

/** Taken as they are, since commander would quote a secret in its complaint. */
const asTyped = repeated(String);

export const fieldOptions = () => [
  option('--set <field=value>', 'a field that `sortie integrations providers` lists', asTyped),
  option(
    '--set-env <field=VARIABLE>',
    "the same from the environment, to keep it out of the shell's history",
    asTyped,
  ),
];

export const unsetOption = () => option('--unset <field>', 'remove an optional field', asTyped);

/** Sorts the flags into `credentials` and `config`, each value in its field's type. */
export function toFieldValues(
  provider: ProviderDescriptor,
  flags: FieldFlags,
  env = process.env,
): FieldValues {
  const values: FieldValues = {};
  const assign = (path: string, text: string | null) => {
    const [name = '', key] = splitAt('.', path);
    const field = [...provider.credentialFields, ...provider.configFields].find(
      (each) => each.name.toLowerCase() === name.replace(/[_-]/g, '').toLowerCase(),
    );
    if (!field || (key !== undefined && field.type !== 'object')) throw unknownField(provider);
    const part = (values[provider.credentialFields.includes(field) ? 'credentials' : 'config'] ??= {});
    part[field.name] = text === null ? null : valueOf(field, key, text, part[field.name]);
  };

  for (const name of flags.unset ?? []) {
    if (name.includes('.'))
      throw new UsageError('--unset removes a whole field. Set again what should stay.');
    assign(name, null);
  }
  for (const pair of flags.set ?? []) assign(...readPair(pair, '--set field=value'));
  for (const pair of flags.setEnv ?? []) {
    const [path, variable] = readPair(pair, '--set-env field=VARIABLE');
    const text = env[variable];
    if (!text)
      throw new UsageError(`The variable given for ${path} is empty or unset. Give its name, without a $.`);
    assign(path, text);
  }
  return values;
}

/** In a terminal, asks for each required credential that the flags left out. */
export async function askForCredentials(provider: ProviderDescriptor, given: Values = {}): Promise<Values> {
  const credentials = { ...given };
  if (!process.stdin.isTTY) return credentials;
  for (const field of provider.credentialFields.filter(({ name, required }) => required && !(name in given)))
    credentials[field.name] = valueOf(field, undefined, await askSecretly(`${field.name} (hidden): `));
  return credentials;
}

function splitAt(separator: string, text: string): string[] {
  const index = text.indexOf(separator);
  return index < 0 ? [text] : [text.slice(0, index), text.slice(index + 1)];
}

function readPair(pair: string, usage: string): [string, string] {
  const [path = '', value] = splitAt('=', pair);
  if (value === undefined) throw new UsageError(`Write it as ${usage}.`);
  return [path.trim(), value];
}

function valueOf(
  { name, type }: ProviderField,
  key: string | undefined,
  text: string,
  earlier?: unknown,
): unknown {
  switch (type) {
    case 'string':
      return text;
    case 'string[]':
      return [...((earlier ?? []) as string[]), ...text.split(/[\s,;]+/).filter(Boolean)];
    case 'boolean':
      if (/^(true|yes|on|1|false|no|off|0)$/i.test(text)) return /^(true|yes|on|1)$/i.test(text);
      throw new UsageError(`Set ${name} to true or false.`);
    case 'object':
      if (key) return { ...(earlier as Values | undefined), [key]: text };
      throw new UsageError(`Set ${name} one at a time, as ${name}.NAME=VALUE.`);
  }
}

/** The name is not quoted: without its `field=`, a URL's query would pass for one. */
function unknownField({ id, credentialFields, configFields }: ProviderDescriptor): UsageError {
  const names = [...credentialFields, ...configFields].map(({ name }) => name);
  return new UsageError(`The ${id} provider has no such field. It has: ${names.join(', ')}.`);
}
