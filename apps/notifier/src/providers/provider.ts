import type { IntegrationEvent, ProviderId } from '@sortie/contracts';
import { isStorable } from '@sortie/domain';
import { z } from 'zod';
import type { FindingNews, Notice } from '../notices/notice.js';
import type { Connection } from '../outbound/exchange.js';

/** The ticket or page that stands for a finding. */
interface TicketState {
  key: string;
  isOpen: boolean;
}

/** What earlier attempts at the same message, and earlier messages about the same finding, have left. */
export interface History {
  ticket?: TicketState & { formerFields: string[] };
  attempts: number;
  unansweredAt: Date | null;
  doneRecipients: number[];
}

export interface SendContext<Credentials, Config> extends Connection, History {
  notice: Notice;
  credentials: Credentials;
  config: Config;
  /** Earlier credentials under which the finding's page is still open, the latest first. */
  formerCredentials: Credentials[];
  now: Date;
}

export interface Receipt {
  responseCode: number;
  /** Set if the message opened or closed a finding's ticket or page. */
  ticket?: TicketState & { url: string | null };
}

/** Every provider sends these. The published API fixes each one's `supportedEvents`, so they are listed apart. */
export const FURTHER_EVENTS: IntegrationEvent[] = ['finding.known_exploited'];

export interface Provider<
  Credentials extends z.ZodObject = z.ZodObject,
  Config extends z.ZodObject = z.ZodObject,
> {
  id: ProviderId;
  name: string;
  description: string;
  supportedEvents: readonly IntegrationEvent[];
  credentials: Credentials;
  config: Config;
  /** The fields of `config` that are kept like credentials. */
  secretConfig?: readonly string[];
  /** The credential that says where messages go, and the secrets that are sent there as they are. */
  address?: { field: string; receives: readonly string[] };

  /** Integrations of one account with the same destination share its pace. Without one, each has its own. */
  destinationOf?(credentials: z.output<Credentials>): string;
  /** The least time from one message to the next. */
  paceSeconds: number;
  /**
   * What a finding gives. `each_event`: a message for each subscribed event. `one`: a single message.
   * `one_of_the_worst`: the same, but of many findings at once the rest share a summary.
   */
  perFinding: 'each_event' | 'one' | 'one_of_the_worst';
  /** Whether a change is told to a ticket or page that exists, whatever the filters say. */
  followsUp?(news: FindingNews, isFromScan: boolean): boolean;

  /** Sortie closes its tickets, so after a change of destination it keeps the credentials that opened them. */
  closesTickets?: boolean;

  /** Throws a `DeliveryFailure`, or returns null where it turns out that there is nothing to say. */
  send(sending: SendContext<z.output<Credentials>, z.output<Config>>): Promise<Receipt | null>;
}

export const defineProvider = <Credentials extends z.ZodObject, Config extends z.ZodObject>(
  provider: Provider<Credentials, Config>,
): Provider<Credentials, Config> => provider;

export const line = (maxLength: number) =>
  z
    .string()
    .trim()
    .min(1)
    .max(maxLength)
    .refine((text) => isStorable(text) && !/\p{Cc}/u.test(text), 'Remove line breaks and control characters');

export const httpsUrl = line(2000).refine((url) => URL.parse(url)?.protocol === 'https:', {
  error: 'Use a URL that starts with https://',
  abort: true,
});

/** As browsers check it, which allows the host of a private mail server. */
export const emailAddress = line(254).regex(z.regexes.html5Email, 'Use a bare email address');
