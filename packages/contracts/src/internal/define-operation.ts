import type { Operation, ServiceName } from '../operation.js';

/** Defines the operations that this service answers for other services alone. */
export const internalOperationOf =
  (service: ServiceName) =>
  <const Declared extends Omit<Operation, 'service' | 'access'>>(operation: Declared) => ({
    ...operation,
    service,
    access: 'service' as const,
  });
export const orchestratorOperation = internalOperationOf('scan-orchestrator');
export const findingsOperation = internalOperationOf('findings');
