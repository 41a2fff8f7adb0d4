import { memoized } from '@sortie/domain';
import type { Warn } from './warnings.js';

const NAMED_CWE = /\bcwe[-_:/ ]{0,2}(\d{1,6})\b/gi;
/** A spreadsheet may write 79 as 79.0. */
const BARE_CWE = /^(\d{1,6})(?:\.0+)?$/;
/** Or 1104 as `1,104`. No id reaches 2000, and CWE-1 is a withdrawn category that no list names. */
const THOUSANDS = /(?<![\d.])1[, '’\u00A0\u202F](?=\d{3}(?!\d))/g;
const MAX_CWES = 20;

/** The ids that are written with their prefix, as in a tag, a link or a sentence. */
export const cwesNamedIn = (text: string): string[] => [...new Set(text.match(NAMED_CWE))].slice(0, MAX_CWES);

/** Also those that are only linked to. */
export const cwesCitedIn = (text: string): string[] =>
  cwesNamedIn(text.replaceAll('cwe.mitre.org/data/definitions/', 'CWE-'));

/** `79`, `cwe-079`, `79, 80` and `CWE-79: Cross-site scripting` all give ids such as `CWE-79`. */
export function parseCwes(values: string[], warn: Warn): string[] {
  const lists = values.map(idsIn);
  if (lists.some((ids) => ids.length === 0)) warn('invalid_cwe');
  const distinct = new Set<string>();
  for (const ids of lists) for (const id of ids) distinct.add(id);
  return [...distinct].slice(0, MAX_CWES);
}

/** `1,104` as the list that a release took it for, and stored findings under. */
export const withThousandsAsList = (value: string): string => value.replace(THOUSANDS, '1;');

const idsIn = memoized((value) => numbersIn(value.replace(THOUSANDS, '1')).map((id) => `CWE-${id}`));

function numbersIn(value: string): number[] {
  const named = cwesNamedIn(value).map((cwe) => cwe.replace(/\D+/, ''));
  const digits =
    named.length > 0 ? named : value.split(/[\s,;|]+/, MAX_CWES).map((part) => BARE_CWE.exec(part)?.[1]);
  return digits.map(Number).filter((id) => id > 0);
}
