import type { UserStatus } from '@sortie/contracts';
import type { Warn } from '../../results/warnings.js';
import type { FileTriage } from '../../types.js';
import type { Row } from './csv-columns.js';

/** In order, because DefectDojo lists several at once: `Inactive, Mitigated, False Positive`. */
const STATUS_WORDS: [UserStatus, RegExp][] = [
  ['open', /\b(?:not|un) ?(?:fixed|resolved|mitigated|remediated|accepted)|\bduplicate\b/],
  ['false_positive', /\bfalse ?positive\b|^fp$|^not an issue$/],
  ['accepted_risk', /\b(?:accepted|won ?t ?fix|out of scope|ignored|suppressed)\b/],
  ['in_progress', /\b(?:in ?progress|under review)\b/],
  ['fixed', /\b(?:fixed|resolved|mitigated|remediated|closed|done|inactive)\b/],
  ['open', /\b(?:open|new|active|reopened|confirmed|verified|to ?do)\b/],
];

// Spreadsheets write TRUE and FALSE in their own language.
const YES = /^(?:true|t|yes|y|1|x|wahr|vrai|verdadero|vero|waar)$/i;
const NO = /^(?:false|f|no|n|0|falsch|faux|falso|onwaar)$/i;

export function triageOf(row: Row, warn: Warn): FileTriage | undefined {
  const status = statusOf(row, warn);
  return status === 'open' ? undefined : { status, note: row.note, acceptedUntil: row.acceptedUntil };
}

function statusOf(row: Row, warn: Warn): UserStatus {
  function flag(cell: string | undefined): boolean | undefined {
    if (cell === undefined) return undefined;
    // `Mitigated` is a date in DefectDojo's exports.
    if (YES.test(cell) || /^\d{1,4}[-/.]\d/.test(cell)) return true;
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

  const words = row.status
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ')
    .trim();
  const [status] = STATUS_WORDS.find(([, pattern]) => pattern.test(words)) ?? [];
  if (!status) warn('unknown_status');
  return status ?? 'open';
}
