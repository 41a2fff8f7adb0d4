import { type DeliveredEvent, internal } from '@sortie/contracts';
import { ask } from '@sortie/service-kit';
import type { Context } from '../context.js';
import type { Delivery } from '../generated/client.js';
import { DeliveryFailure } from '../outbound/outbound.js';
import type { Finding, FindingNews, Notice, Subject } from './notice.js';

export const subjectOf = (delivery: Delivery) => delivery.subject as unknown as Subject;

/** Evidence stays in the findings service. An appearance never changes, so attempts differ only in what the feeds say. */
export async function loadNotice(context: Context, delivery: Delivery): Promise<Notice> {
  const { id, event, occurredAt } = delivery;
  const heading = { id, event: event as DeliveredEvent, occurredAt, isTest: false };
  const subject = subjectOf(delivery);

  if (subject.kind === 'digest')
    return { ...heading, ...subject, listed: await withWriteUps(context, subject.listed) };
  if (subject.kind !== 'finding') return { ...heading, ...subject };
  const [finding] = (await withWriteUps(context, [subject.finding])) as [Finding];
  return { ...heading, ...subject, finding };
}

async function withWriteUps({ bus }: Context, findings: FindingNews[]): Promise<Finding[]> {
  const appearanceIds = findings.map(({ appearanceId }) => appearanceId);
  const writeUps = await ask(bus, internal.readWriteUps, { appearanceIds });
  return findings.map((finding, index) => {
    const writeUp = writeUps[index];
    if (!writeUp) throw new DeliveryFailure('The finding is no longer stored.', { isFinal: true });
    return { ...finding, ...writeUp };
  });
}
