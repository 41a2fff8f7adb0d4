import type { Document } from '@sortie/contracts';
import { SEVERITIES, type SeverityCounts } from '@sortie/domain';
import { sha256 } from '@sortie/service-kit';
import type { Prisma } from './generated/client.js';

/** The `nodeKey` column of the whole target's report. */
export const WHOLE_TARGET = '';

export const toNodeKey = (stored: string): string | null => (stored === WHOLE_TARGET ? null : stored);

export const digestOf = (document: Document): string => sha256(JSON.stringify(document));

/** For plain data. Prisma takes what `toJSON` gives as it is, and would otherwise copy a document value by value. */
export const asJson = (value: object): Prisma.InputJsonValue => ({ toJSON: () => value });

export const toDocument = (stored: Prisma.JsonValue): Document => stored as unknown as Document;

/** Worst first again: PostgreSQL reorders the keys, and a digest depends on their order. */
export const toCounts = (stored: Prisma.JsonValue): SeverityCounts =>
  Object.fromEntries(
    SEVERITIES.map((severity) => [severity, (stored as SeverityCounts)[severity]]),
  ) as SeverityCounts;
