import {
  creditStatusOf,
  type FindingMessage,
  type JobEvent,
  type ScanMessage,
  type ScanStatus,
} from '@sortie/contracts';

type EventData<Type> = Omit<Extract<JobEvent, { type: Type }>, 'type'>;

/** A row of `scan_messages`. */
export type Message = { createdAt: Date } & (
  | { type: 'message'; data: EventData<'message'> }
  | { type: 'progress'; data: EventData<'progress'> }
  | { type: 'finding'; data: Omit<FindingMessage, 'timestamp'> }
  | { type: 'status'; data: { status: ScanStatus; previous?: ScanStatus } }
);

export const statusMessage = (status: ScanStatus, createdAt: Date, previous?: ScanStatus): Message => ({
  type: 'status',
  data: { status, previous },
  createdAt,
});

export const progressMessage = (data: EventData<'progress'>, createdAt: Date): Message => ({
  type: 'progress',
  data,
  createdAt,
});

export const findingMessage = ({ timestamp, ...data }: FindingMessage): Message => ({
  type: 'finding',
  data,
  createdAt: new Date(timestamp),
});

/** The `credits` plan has fewer statuses, so a change between two that it shows as one is left out. */
export function inCreditShape<Row extends Message>(message: Row): Row[] {
  if (message.type !== 'status') return [message];
  const { previous } = message.data;
  const status = creditStatusOf(message.data.status);
  return previous && creditStatusOf(previous) === status ? [] : [{ ...message, data: { status } }];
}

export function toScanMessage(message: Message & { position: number }): ScanMessage {
  const id = String(message.position);
  const timestamp = message.createdAt.toISOString();
  switch (message.type) {
    case 'message': {
      const { agent, kind: type, content, tool } = message.data;
      return { id, event: 'agent_message', data: { agent, type, content, timestamp, ...(tool && { tool }) } };
    }
    case 'progress': {
      const { percent, agent, agentStatus } = message.data;
      const ofAgent = agent && { agent, ...(agentStatus && { agentStatus }) };
      return { id, event: 'progress', data: { percent, percentage: percent, ...ofAgent, timestamp } };
    }
    case 'finding': {
      const { id: findingId, severity, title, agent } = message.data;
      return { id, event: 'finding', data: { id: findingId, severity, title, agent, timestamp } };
    }
    case 'status':
      return { id, event: 'status_change', data: { status: message.data.status, timestamp } };
  }
}
