import { compareTexts } from '@sortie/domain';
import { labelled, paragraphs } from '../../results/prose.js';
import type { Warn } from '../../results/warnings.js';
import { type Fields, isObject, listOf, objectOf, textOf } from '../../syntax/json-values.js';
import type { FileAcceptance, FileHistory, FileNote, FileTriage } from '../../types.js';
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
  if (flag('is_mitigated') === true || textOf(finding.mitigated) !== undefined) return { status: 'fixed' };
  if (flag('risk_accepted')) {
    const { note: reason, acceptedUntil } = toAcceptance(acceptancesOf(finding).at(-1) ?? {});
    return { status: 'accepted_risk', note: reason ?? note, acceptedUntil };
  }
  // A duplicate is inactive because its original stands for it.
  if (flag('active') === false && !flag('duplicate')) return { status: 'fixed' };
  return flag('under_review') ? { status: 'in_progress' } : undefined;
}

/** The one that lasts longest comes last. A finding keeps those that have expired. */
function acceptancesOf({ accepted_risks }: Fields): Fields[] {
  const endOf = ({ expiration_date }: Fields) => textOf(expiration_date) ?? 'never';
  return listOf(accepted_risks)
    .map(objectOf)
    .sort((a, b) => compareTexts(endOf(a), endOf(b)));
}

const toAcceptance = ({ name, decision_details, expiration_date }: Fields): FileAcceptance => ({
  note: paragraphs(labelled('Risk acceptance', textOf(name)), textOf(decision_details)),
  acceptedUntil: textOf(expiration_date),
});

export function historyOf(finding: Fields, triage: FileTriage | undefined): FileHistory {
  const acceptances = acceptancesOf(finding);
  const isAccepted = triage?.status === 'accepted_risk' && flagOf(finding.risk_accepted) === true;
  const acceptance = (isAccepted ? acceptances.pop() : undefined) ?? {};
  const due = textOf(finding.sla_expiration_date) ?? textOf(finding.sla_deadline);
  return {
    firstSeenAt: textOf(finding.date),
    // A finding is not late until that day is over.
    dueAt: due?.replace(/^\d{4}-\d\d-\d\d$/, '$& 23:59:59'),
    decidedAt: textOf(acceptance.created) ?? textOf(finding.mitigated),
    decidedBy: textOf(acceptance.accepted_by),
    notes: listOf(finding.notes).flatMap(toNote),
    otherAcceptances: acceptances.map(toAcceptance),
  };
}

function toNote(note: unknown): FileNote[] {
  const { entry, author, date } = isObject(note) ? note : { entry: note };
  const text = textOf(entry);
  return text ? [{ text, by: textOf(isObject(author) ? author.username : author), at: textOf(date) }] : [];
}
