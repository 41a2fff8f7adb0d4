import type { Caller, DataOf, Envelope, EventType, InputOf, Operation, OutputOf } from '@sortie/contracts';

export interface OperationRequest<Op extends Operation = Operation> {
  input: InputOf<Op>;
  caller: Caller<Op['access']>;
  idempotencyKey?: string;
}

export interface OperationHandler<Context> {
  operation: Operation;
  handle: (request: OperationRequest, context: Context) => unknown;
}

export interface EventHandler<Context> {
  event: EventType;
  handle: (event: Envelope, context: Context) => Promise<void>;
}

/**
 * An event may come twice, late, or out of order. Its handler must leave the same state regardless.
 * The type has a name so that a service can export its `consumer` without depending on zod.
 */
export type DefineConsumer<Context> = <Type extends EventType>(
  event: Type,
  handle: (event: Envelope<DataOf<Type>>, context: Context) => Promise<void>,
) => EventHandler<Context>;

/** Ties a function to its contract, so that its input, caller and result are all checked by the compiler. */
export const handlersFor = <Context>() => ({
  operation: <Op extends Operation>(
    operation: Op,
    handle: (request: OperationRequest<Op>, context: Context) => OutputOf<Op> | Promise<OutputOf<Op>>,
  ) => ({ operation, handle }) as unknown as OperationHandler<Context>,

  consumer: ((event, handle) => ({ event, handle }) as EventHandler<Context>) as DefineConsumer<Context>,
});
