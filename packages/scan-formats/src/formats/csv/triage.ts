import type { UserStatus } from '@sortie/contracts';
import type { Warn } from '../../results/warnings.js';
import type { FileTriage } from '../../types.js';
import type { Row } from './columns.js';

// Spreadsheets write TRUE and FALSE in their own language.
export const YES = /^(?:true|t|yes|y|1|1\.0|x|wahr|vrai|verdadero|vero|waar)$/i;
export const NO = /^(?:false|f|no|n|0|0\.0|falsch|faux|falso|onwaar)$/i;

export function triageOf(row: Row, warn: Warn): FileTriage | undefined {
  const status = statusOf(row, warn);
  return status === 'open' ? undefined : { status, note: row.note, acceptedUntil: row.acceptedUntil };
}

function statusOf(row: Row, warn: Warn): UserStatus {
  function flag(cell: string | undefined): boolean | undefined {
    if (cell === undefined) return undefined;
    // `Mitigated` is a date in DefectDojo's exports.
    if (YES.test(cell) || /^\d{1,4}[-/.]\d\d?[-/.]\d/.test(cell)) return true;
    if (NO.test(cell)) return false;
    warn('unknown_status');
    return undefined;
  }

  if (flag(row.falsePositive)) return 'false_positive';
  if (flag(row.riskAccepted) === true || flag(row.outOfScope)) return 'accepted_risk';
  // A duplicate is inactive because its original stands for it, and the two may merge here.
  if (flag(row.duplicate)) return 'open';
  if (flag(row.mitigated)) return 'fixed';
  if (row.status === undefined) return flag(row.active) === false ? 'fixed' : 'open';

  const status = parseStatus(row.status);
  if (!status) warn('unknown_status');
  return status ?? 'open';
}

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
function parseStatus(cell: string): UserStatus | undefined {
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
