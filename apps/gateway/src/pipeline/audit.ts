import type { Caller, FileReference, Route } from '@sortie/contracts';
import { toStorable, withoutCredentials } from '@sortie/domain';
import { currentRequestId, isOutcomeUnknown, newId, type OperationRequest } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { Prisma } from '../generated/client.js';
import type { Call } from './call.js';

const MAX_FIELD_LENGTH = 4096;

/**
 * Records a change around the work that makes it. The work commits in another service's database, so the entry
 * is written first: a crash then leaves an entry whose outcome is unknown, never a change with no entry.
 */
export async function audited<Output>(
  { db, clock, log }: Context,
  { route, address }: Call,
  { caller, input: sent, idempotencyKey }: OperationRequest,
  work: () => Output | Promise<Output>,
): Promise<Output> {
  // An open route has nobody to name yet, so its handler calls this once it has.
  if (route.audit === undefined || caller.kind === 'anyone') return work();

  // The shape of the reply is no part of the change.
  const { shape, ...input } = sent as Record<string, string | undefined>;
  const where = { id: newId() };
  await db.auditEntry.createMany({
    data: {
      ...where,
      ...actorColumns(caller, input.id),
      action: route.name,
      resourceType: route.audit,
      resourceId: input[`${route.audit}Id`] ?? input.id,
      input: recordable(route, idempotencyKey ? { ...input, idempotencyKey } : input),
      outcome: 'unknown',
      address,
      requestId: currentRequestId() ?? '',
      createdAt: clock.now(),
    },
  });

  // The caller's reply must not depend on this: the entry merely stays `unknown`.
  const noteFailure = (error: unknown) => log.warn({ err: error }, 'Could not complete an audit entry');
  try {
    const output = await work();
    const resourceId = idIn(output, route.audit);
    const accountId = route.audit === 'account' ? resourceId : undefined;
    await db.auditEntry
      .updateMany({ where, data: { outcome: 'succeeded', resourceId, accountId } })
      .catch(noteFailure);
    return output;
  } catch (error) {
    if (!isOutcomeUnknown(error)) await db.auditEntry.deleteMany({ where }).catch(noteFailure);
    throw error;
  }
}

function actorColumns(caller: Caller, idInPath: string | undefined) {
  // On the operator's routes, `:id` is the account.
  if (caller.kind === 'admin')
    return { accountId: idInPath, actorType: 'admin', actorName: 'Operator' } as const;
  if (caller.kind !== 'principal')
    throw new Error(`The audit log cannot name a caller of the kind ${caller.kind}.`);
  const { accountId, actor } = caller;
  return { accountId, actorType: actor.type, actorId: actor.id, actorName: actor.name };
}

/** A reply holds its resource by name, or in the older shape is the resource. */
function idIn(output: unknown, resourceType: string): string | undefined {
  const resource = (output as Record<string, unknown>)[resourceType] ?? output;
  return (resource as { id?: string }).id;
}

/** The service will refuse a URL that holds a password, but this entry is written before it has. */
function recordable({ secretFields, maxUploadBytes }: Route, input: object): Prisma.InputJsonObject {
  const fields = Object.entries(input).map(([name, value]) => {
    if (secretFields?.includes(name)) return [name, '(not recorded)'];
    if (maxUploadBytes && name === 'file') {
      // The rest of a reference would open the stored file.
      const { size, sha256 } = value as FileReference;
      return [name, { size, sha256 }];
    }
    const json = JSON.stringify(value ?? null, (_, part: unknown) =>
      typeof part === 'string' ? withoutCredentials(toStorable(part, MAX_FIELD_LENGTH)) : part,
    );
    return [name, json.length > MAX_FIELD_LENGTH ? '(too long to record)' : (JSON.parse(json) as unknown)];
  });
  return Object.fromEntries(fields) as Prisma.InputJsonObject;
}
