import type { Document } from '@sortie/contracts';
import { noFindings, type SeverityCounts } from '@sortie/domain';
import { sha256 } from '@sortie/service-kit';
import type { Prisma } from './generated/client.js';
import { toMarkdown } from './writers/markdown.js';
import { titleOf } from './writers/text.js';

/** The `nodeKey` column of the whole target's report. */
export const WHOLE_TARGET = '';

export const toNodeKey = (stored: string): string | null => (stored === WHOLE_TARGET ? null : stored);

export const digestOf = (document: Document): string => sha256(JSON.stringify(document));

/** For plain data. Prisma takes what `toJSON` gives as it is, and would otherwise copy a document value by value. */
export const asJson = (value: object): Prisma.InputJsonValue => ({ toJSON: () => value });

/** The columns that follow from a report's or a snapshot's document. */
export const columnsOf = (document: Document) => ({
  title: titleOf(document),
  document: asJson(document),
  digest: digestOf(document),
  markdown: toMarkdown(document),
});

/** Worst first again: PostgreSQL reorders the keys, and a digest depends on their order. */
export const toCounts = (stored: SeverityCounts): SeverityCounts => ({ ...noFindings(), ...stored });
