import { hasEnded, hints } from '@sortie/contracts';
import { rowsAs, sendHintAtCommit } from '@sortie/service-kit';
import { kysely, type Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { type Message, statusMessage } from './message.js';

// Positions are given out under the scan's lock, so a reader never sees one before all those below it.

/** It is 0 until the scan's first change. */
export async function lastPosition(tx: Tx, scanId: string): Promise<number> {
  const { _max } = await tx.scanMessage.aggregate({ where: { scanId }, _max: { position: true } });
  return _max.position ?? 0;
}

/** A stream's first message. It is stored with the second, and until then is read from the unchanged scan. */
export const openingMessage = ({ status, createdAt }: Scan): Message => statusMessage(status, createdAt);

/** The final status is the last event, though a cancelled scan's runner may go on uploading. */
export const takesMessages = (scan: Scan): boolean => !hasEnded(scan.status);

/** `scan` is the locked row, from before the change that the messages report. */
export async function addMessages(tx: Tx, scan: Scan, added: Message[]): Promise<void> {
  if (added.length === 0) return;
  const last = await lastPosition(tx, scan.id);
  const messages = last === 0 ? [openingMessage(scan), ...added] : added;
  const rows = messages.map((message, index) => ({
    ...message,
    scanId: scan.id,
    position: last + 1 + index,
  }));
  const types = { scanId: 'uuid', position: 'int', type: 'text', data: 'jsonb', createdAt: 'timestamptz' };
  // Prisma's createMany would take a third of a second over a scan's thousand findings.
  await kysely(tx)
    .insertInto('scanMessages')
    .columns(['scanId', 'position', 'type', 'data', 'createdAt'])
    .expression((eb) => eb.selectFrom(rowsAs('added', rows, types)).selectAll())
    .execute();
  await sendHintAtCommit(tx, hints.messagesAdded(scan.id));
}
