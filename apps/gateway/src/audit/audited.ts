import type { Route } from '@sortie/contracts';
import { toStorable, withoutCredentials } from '@sortie/domain';
import { currentRequestId, isOutcomeUnknown, newId, type OperationRequest } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { Prisma } from '../generated/client.js';

const MAX_FIELD_LENGTH = 4096;

interface Change extends OperationRequest {
  route: Route;
  address: string | undefined;
}

/**
 * Records a change around the work that makes it. The work commits in another service's database, so the entry
 * is written first: a crash then leaves an entry whose outcome is unknown, never a change with no entry.
 */
export async function audited<Output>(
  context: Context,
  change: Change,
  work: () => Output | Promise<Output>,
): Promise<Output> {
  const { db, clock, log } = context;
  const { route, caller, address, idempotencyKey } = change;
  // An open route has nobody to name yet, so its handler calls this once it has.
  if (route.audit === undefined || caller.kind === 'anyone') return work();

  // The shape of the reply is no part of the change.
  const { shape, ...input } = change.input as Record<string, string | undefined>;
  const where = { id: newId() };
  const isKey = caller.kind === 'principal';
  await db.auditEntry.createMany({
    data: {
      ...where,
      // On the operator's routes, `:id` is the account.
      accountId: isKey ? caller.accountId : input.id,
      action: route.name,
      ...(isKey
        ? { actorType: caller.actor.type, actorId: caller.actor.id, actorName: caller.actor.name }
        : { actorType: 'admin', actorName: 'Operator' }),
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

/** A reply holds its resource by name, or in the older shape is the resource. */
function idIn(output: unknown, resourceType: string): string | undefined {
  const resource = (output as Record<string, unknown>)[resourceType] ?? output;
  return (resource as { id?: string }).id;
}

/** The service will refuse a URL that holds a password, but this entry is written before it has. */
function recordable({ secretFields }: Route, input: object): Prisma.InputJsonObject {
  const fields = Object.entries(input).map(([name, value]) => {
    if (secretFields?.includes(name)) return [name, '(not recorded)'];
    const json = JSON.stringify(value ?? null, (_, part: unknown) =>
      typeof part === 'string' ? withoutCredentials(toStorable(part, MAX_FIELD_LENGTH)) : part,
    );
    return [name, json.length > MAX_FIELD_LENGTH ? '(too long to record)' : (JSON.parse(json) as unknown)];
  });
  return Object.fromEntries(fields) as Prisma.InputJsonObject;
}
