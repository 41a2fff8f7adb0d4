import type { Document } from '@sortie/contracts';
import { maskStrings, maskText, mentionsCookies, resultMasker, stringsIn } from '@sortie/domain';

/** Gives the same object if it holds no secret. */
export function maskDocument(document: Document): Document {
  const subsections = document.sections.flatMap(({ sections = [] }) => sections);
  const rows = [...document.sections, ...subsections]
    .flatMap(({ blocks }) => blocks)
    .flatMap((block) => (block.type === 'table' ? block.rows : []));

  // A write-up or a row is one finding, so a secret that it gives away is masked wherever that finding's texts recur.
  const masked = new Map<string, string>();
  const maskTogether = (part: object, isAboutCookies = false) => {
    const texts = stringsIn(part);
    const mask = resultMasker(texts, isAboutCookies);
    for (const text of texts) masked.set(text, mask(masked.get(text) ?? text));
  };
  for (const section of subsections) maskTogether(section, mentionsCookies(section.title));
  for (const row of rows) maskTogether(row);

  return maskStrings(document, (text) => masked.get(text) ?? maskText(text));
}

/** Nodes that differed only in a secret are one from now on. The others keep their snapshots, under a number. */
export function freeNodeKey(masked: string, taken: string[]): string {
  let free = masked;
  for (let number = 2; taken.includes(free); number++) free = `${masked} (${number})`;
  return free;
}
