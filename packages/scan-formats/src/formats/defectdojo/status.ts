import { compareTexts } from '@sortie/domain';
import { labelled, paragraphs } from '../../results/prose.js';
import type { Warn } from '../../results/warnings.js';
import { type Fields, isObject, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import type { FileHistory, FileNote, FileTriage } from '../../types.js';
import { NO, YES } from '../csv/triage.js';

/** Undefined where the finding does not say. */
export function flagOf(value: unknown, warn?: Warn): boolean | undefined {
  if (typeof value === 'boolean') return value;
  const text = textOf(value);
  if (text === undefined) return undefined;
  if (YES.test(text) || NO.test(text)) return YES.test(text);
  warn?.('unknown_status');
  return undefined;
}

export function triageOf(finding: Fields, warn: Warn): FileTriage | undefined {
  const flag = (name: string) => flagOf(finding[name], warn);
  // The export joins a finding's notes in one cell, which is all that it has of a reason.
  const note = textOf(finding.notes);
  if (flag('false_p')) return { status: 'false_positive', note };
  if (flag('out_of_scope')) return { status: 'accepted_risk', note: paragraphs('Out of scope.', note) };
  if (flag('risk_accepted')) {
    const { name, decision_details, expiration_date } = acceptanceOf(finding);
    const reason = paragraphs(labelled('Risk acceptance', textOf(name)), textOf(decision_details));
    return { status: 'accepted_risk', note: reason ?? note, acceptedUntil: textOf(expiration_date) };
  }
  // A duplicate is inactive because its original stands for it.
  const isClosed = flag('active') === false && !flag('duplicate');
  if (flag('is_mitigated') === true || textOf(finding.mitigated) !== undefined || isClosed)
    return { status: 'fixed' };
  return flag('under_review') ? { status: 'in_progress' } : undefined;
}

/** The one that lasts longest. A finding keeps those that have expired. */
function acceptanceOf({ accepted_risks }: Fields): Fields {
  const endOf = ({ expiration_date }: Fields) => textOf(expiration_date) ?? 'never';
  const acceptances = listOf(accepted_risks).map(objectOf);
  return acceptances.sort((a, b) => compareTexts(endOf(a), endOf(b))).at(-1) ?? {};
}

export function historyOf(finding: Fields, triage: FileTriage | undefined): FileHistory {
  const acceptance = triage?.status === 'accepted_risk' ? acceptanceOf(finding) : {};
  const due = textOf(finding.sla_expiration_date) ?? textOf(finding.sla_deadline);
  return {
    firstSeenAt: textOf(finding.date),
    // A finding is not late until that day is over.
    dueAt: due?.replace(/^\d{4}-\d\d-\d\d$/, '$& 23:59:59'),
    decidedAt: textOf(acceptance.created) ?? textOf(finding.mitigated),
    decidedBy: textOf(acceptance.accepted_by),
    notes: listOf(finding.notes).flatMap(toNote),
  };
}

function toNote(note: unknown): FileNote[] {
  const { entry, author, date } = isObject(note) ? note : { entry: note };
  const text = textOf(entry);
  return text ? [{ text, by: textOf(isObject(author) ? author.username : author), at: textOf(date) }] : [];
}
