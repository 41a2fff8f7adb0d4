import { hasEnded, hints, type ScanStatus } from '@sortie/contracts';
import { sendHintAtCommit } from '@sortie/service-kit';
import type { Tx } from '../context.js';
import type { Scan } from '../generated/client.js';
import { type Message, progressMessage, statusMessage } from './message.js';

// Positions are given out under the scan's lock, so a reader never sees one before all those below it.

/** It is 0 until the stream has begun. */
export async function lastPosition(tx: Tx, scanId: string): Promise<number> {
  const { _max } = await tx.scanMessage.aggregate({ where: { scanId }, _max: { position: true } });
  return _max.position ?? 0;
}

/** `scan` is locked, and is as it was before what the messages tell of. */
export async function addMessages(tx: Tx, scan: Scan, messages: Message[]): Promise<void> {
  if (messages.length === 0) return;
  await insertAfter(tx, scan.id, await beginStream(tx, scan), messages);
  await sendHintAtCommit(tx, hints.messagesAdded(scan.id));
}

/**
 * Whatever first needs a stream begins it, from what the locked scan's row shows. For a new scan that is its first
 * status. One from before streams also has a past, and its engine's messages. Gives the last position.
 */
export async function beginStream(tx: Tx, scan: Scan, findings: Message[] = []): Promise<number> {
  let last = await lastPosition(tx, scan.id);
  if (last > 0) return last;

  const { status, createdAt, startedAt, completedAt, progress } = scan;
  const first: ScanStatus = scan.version === 1 ? status : isImport(scan) ? 'running' : 'pending_runner';
  const opening = [statusMessage(first, createdAt)];
  if (startedAt && !isImport(scan)) opening.push(statusMessage('running', startedAt, first));
  last = await insertAfter(tx, scan.id, last, opening);
  last += await numberOldMessages(tx, scan.id, last);

  const latestAt = completedAt ?? startedAt ?? createdAt;
  const previous = startedAt ? 'running' : first;
  return insertAfter(tx, scan.id, last, [
    ...findings,
    ...(progress > 0 ? [progressMessage({ percent: progress }, latestAt)] : []),
    ...(status === previous ? [] : [statusMessage(status, latestAt, previous)]),
  ]);
}

/** The final status is the last event, though a cancelled scan's runner may go on uploading. */
export const takesMessages = (scan: Scan): boolean => !hasEnded(scan.status);

const isImport = (scan: Scan): boolean => scan.executionMode === 'import';

async function insertAfter(tx: Tx, scanId: string, last: number, messages: Message[]): Promise<number> {
  if (messages.length === 0) return last;
  // Prisma's createMany would take a third of a second over a scan's thousand findings.
  await tx.$executeRaw`
    INSERT INTO scan_messages (scan_id, position, type, data, created_at)
    SELECT ${scanId}::uuid, ${last}::int + number, type, data, "createdAt"
    FROM ROWS FROM (json_to_recordset(${JSON.stringify(messages)}::text::json) AS (type text, data jsonb, "createdAt" timestamptz))
      WITH ORDINALITY AS message (type, data, "createdAt", number)`;
  return last + messages.length;
}

const numberOldMessages = (tx: Tx, scanId: string, last: number): Promise<number> => tx.$executeRaw`
  UPDATE scan_messages SET position = ${last}::int + old.number
  FROM (
    SELECT id, row_number() OVER (ORDER BY id) AS number FROM scan_messages
    WHERE scan_id = ${scanId}::uuid AND position IS NULL
  ) AS old
  WHERE scan_messages.id = old.id`;
