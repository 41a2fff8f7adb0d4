import { EVENT_SUBJECT_PREFIXES, type EventType } from '@sortie/contracts';
import { nanos, type NatsError, type StoredMsg, type StreamInfo } from 'nats';
import type { Bus } from '../bus/bus.js';
import { DAY } from '../clock.js';
import { newId } from '../tokens.js';

export const EVENT_RETENTION_SECONDS = 7 * DAY;

/** Two streams, so that an outside consumer can be given the public one alone. */
export const STREAM_NAMES = { public: 'SORTIE_EVENTS', internal: 'SORTIE_INTERNAL' } as const;

export interface Stream {
  name: string;
  /** Differs between a stream and one of the same name that replaced it. */
  epoch: string;
  lastSequence: number;
}

export async function ensureStream({ nats }: Bus, audience: EventType['audience']): Promise<Stream> {
  const { streams } = await nats.jetstreamManager({ checkAPI: false });
  const name = STREAM_NAMES[audience];
  const create = (): Promise<StreamInfo> =>
    streams.add({
      name,
      description: `epoch ${newId()}`,
      subjects: [`${EVENT_SUBJECT_PREFIXES[audience]}.>`],
      max_age: nanos(EVENT_RETENTION_SECONDS * 1000),
    });

  // The last step is for the service that loses a race to create it.
  const { config, state, created } = await streams
    .info(name)
    .catch(create)
    .catch(() => streams.info(name));
  return { name, epoch: config.description ?? created, lastSequence: state.last_seq };
}

/** Undefined if the message has expired, or the operator has removed it. */
export async function findMessage(
  { nats }: Bus,
  stream: string,
  seq: number,
): Promise<StoredMsg | undefined> {
  const { streams } = await nats.jetstreamManager({ checkAPI: false });
  return streams.getMessage(stream, { seq }).catch(ignoreMissing('message'));
}

const NOT_FOUND_CODES = { message: 10037, stream: 10059 };

export const ignoreMissing =
  (what: keyof typeof NOT_FOUND_CODES) =>
  (error: unknown): undefined => {
    if ((error as NatsError).api_error?.err_code !== NOT_FOUND_CODES[what]) throw error;
  };
