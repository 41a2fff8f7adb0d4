import type { UserStatus } from '@sortie/contracts';

/** Whole phrases, because `not yet fixed` and `fix rejected` hold the word for their opposite. The first wins. */
const PHRASES: [UserStatus, RegExp][] = [
  ['open', /^duplicate$/],
  ['false_positive', /^(?:false ?positive|fp|not an issue)$/],
  [
    'accepted_risk',
    /^(?:(?:risk )?accepted(?: risk)?|wont ?fix|will not fix|out of scope|ignored|suppressed)$/,
  ],
  ['in_progress', /^(?:in ?progress|under review)$/],
  ['fixed', /^(?:(?:verified )?fixed|resolved|mitigated|remediated|closed|done|inactive)$/],
  ['open', /^(?:confirmed|verified)$/],
];
const STILL_OPEN =
  /^(?:open|new|active|re ?opened|to ?do|(?:not |un)(?:fixed|resolved|mitigated|remediated|accepted))$/;

/** A cell may list several, as in `Inactive, Mitigated` or `Closed - Won't fix`. Each has to be known. */
export function parseStatus(cell: string): UserStatus | undefined {
  const phrases = cell
    .toLowerCase()
    .replace(/['’.]/g, '')
    .split(/[,;:/()|]| [-–] /)
    .map((phrase) => phrase.replace(/[\s_-]+/g, ' ').trim())
    .filter(Boolean);
  const others = phrases.filter((phrase) => !STILL_OPEN.test(phrase));
  const isKnown = (phrase: string): boolean => PHRASES.some(([, pattern]) => pattern.test(phrase));
  if (phrases.length === 0 || !others.every(isKnown)) return undefined;

  const [status = 'open'] =
    PHRASES.find(([, pattern]) => others.some((phrase) => pattern.test(phrase))) ?? [];
  const isContradiction = status === 'fixed' && others.length < phrases.length;
  return isContradiction ? undefined : status;
}
