import { invalid, sha256, validate } from '@sortie/service-kit';
import { z } from 'zod';
import type { Integration, Prisma } from '../generated/client.js';
import { PROVIDERS } from '../providers/index.js';
import type { Provider } from '../providers/provider.js';
import type { Keyring } from '../secrets/keyring.js';

type Fields = Record<string, unknown>;

/** The part of an integration whose shape is its provider's. */
export interface ConnectionFields {
  credentials: Fields;
  config: Fields;
}

/** Lays the changes over what is stored, and checks the result. `null` and `""` remove a field. */
export function mergeFields(
  provider: Provider,
  stored: ConnectionFields,
  changes: Partial<ConnectionFields>,
): ConnectionFields {
  const merge = (part: keyof ConnectionFields) =>
    Object.fromEntries(
      Object.entries({ ...stored[part], ...changes[part] }).filter(
        ([, value]) => value !== null && value !== '',
      ),
    );
  const schema = z.object({ credentials: provider.credentials, config: provider.config });
  const merged = validate(
    schema,
    { credentials: merge('credentials'), config: merge('config') },
    'validation_failed',
  );

  if (hostChanges(provider, stored, merged)) {
    // Otherwise a key that may not read a secret could have it sent to a server of its own.
    const kept = provider.address?.receives.find((path) => valueAt(merged, path) && !valueAt(changes, path));
    if (kept) throw invalid(kept, 'Send it again with an address on another host');
  }
  return merged;
}

function hostChanges({ address }: Provider, before: ConnectionFields, after: ConnectionFields): boolean {
  const [from, to] = [before, after].map(({ credentials }) => address && credentials[address.field]);
  return typeof from === 'string' && typeof to === 'string' && new URL(from).origin !== new URL(to).origin;
}

function valueAt(fields: Partial<ConnectionFields>, path: string): unknown {
  const [part, name] = path.split('.') as [keyof ConnectionFields, string];
  return fields[part]?.[name];
}

/** The columns that hold the fields. */
export function sealFields(
  keyring: Keyring,
  { id, accountId, provider: providerId }: Pick<Integration, 'id' | 'accountId' | 'provider'>,
  fields: ConnectionFields,
) {
  const provider = PROVIDERS[providerId];
  const shown = Object.entries(fields.config).filter(([name]) => !provider.secretConfig?.includes(name));
  return {
    sealed: keyring.seal(JSON.stringify(fields), id),
    config: Object.fromEntries(shown) as Prisma.InputJsonObject,
    destination: sha256(
      JSON.stringify([accountId, providerId, provider.destinationOf?.(fields.credentials) ?? id]),
    ),
  };
}

/** Undefined if their key has been lost. */
export function openFields(
  keyring: Keyring,
  { id, sealed }: Pick<Integration, 'id' | 'sealed'>,
): ConnectionFields | undefined {
  const text = keyring.open(sealed ?? '', id);
  return text === undefined ? undefined : (JSON.parse(text) as ConnectionFields);
}
