import { isDismissed, type TargetFinding, type Triage, type UserStatus } from '@sortie/contracts';
import { toPlainLine, toStorable } from '@sortie/domain';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { explain } from '../api/explain';
import { refreshAll } from '../api/query-client';
import { api } from '../api/client';
import { inWords } from '../ui/format';
import { toast } from '../ui/toasts';
import { TriageDialog, type TriageRequest } from './triage-dialog';

const MAX_TITLE_LENGTH = 80;

const titleOf = ({ title }: TargetFinding): string => toStorable(toPlainLine(title), MAX_TITLE_LENGTH);

/** One finding changes at once, and can be changed back. A dismissal or a selection asks first, and for a note. */
export function useTriage() {
  const [request, setRequest] = useState<TriageRequest>();

  const { mutate: update } = useMutation({
    // One at a time, so that of two quick keys the later one holds.
    scope: { id: 'triage' },
    mutationFn: ({ finding: { id, lifecycle }, triage }: Update) =>
      api.findings.update({ targetId: lifecycle.targetId, id, ...triage }),
    onSuccess: (_, { finding, triage, undo }) =>
      toast(`Now ${inWords(triage.userStatus).toLowerCase()}: ${titleOf(finding)}`, { undo }),
    // By now the cursor may have moved on, so this says which finding it was.
    onError: (error, { finding }) =>
      toast(`Could not change “${titleOf(finding)}”. ${explain(error)}`, { isError: true }),
    onSettled: refreshAll,
  });

  function setOne(finding: TargetFinding, status: UserStatus, onDone?: () => void): void {
    const { acceptedUntil, needsReview } = finding.lifecycle;
    if (isDismissed(status)) {
      setRequest({ ids: [finding.id], status, acceptedUntil, onDone });
      return;
    }
    // Setting its old status again would pass for the review, which nobody has made.
    const undo = needsReview ? undefined : () => update({ finding, triage: asItWas(finding) });
    update({ finding, triage: { userStatus: status }, undo });
    onDone?.();
  }

  return {
    setOne,
    setMany: setRequest,
    dialog: request && <TriageDialog {...request} onClose={() => setRequest(undefined)} />,
  };
}

interface Update {
  finding: TargetFinding;
  triage: Triage & { userStatus: UserStatus };
  undo?: () => void;
}

const asItWas = ({ userStatus, lifecycle }: TargetFinding) => ({
  userStatus,
  // Reopening would otherwise put off the due date, and bring it out of the archive for good.
  dueAt: lifecycle.dueAt,
  archived: lifecycle.isArchived || undefined,
  acceptedUntil: lifecycle.acceptedUntil ?? undefined,
});
