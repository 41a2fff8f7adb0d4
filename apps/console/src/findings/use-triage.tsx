import { isDismissed, type TargetFinding, type UserStatus } from '@sortie/contracts';
import { toPlainLine, toStorable } from '@sortie/domain';
import { useState } from 'react';
import { api } from '../api/client.js';
import { useAction } from '../api/use-action.js';
import { inWords } from '../ui/format.js';
import { toast } from '../ui/toasts.js';
import { TriageDialog } from './triage-dialog.js';

const MAX_TITLE_LENGTH = 80;

interface Request {
  ids: string[];
  status: UserStatus;
  onDone?: () => void;
}

export type Triage = ReturnType<typeof useTriage>;

/** One finding changes at once, and can be changed back. A dismissal or a selection asks first, and for a note. */
export function useTriage() {
  const [request, setRequest] = useState<Request>();

  const undo = useAction(({ id, userStatus, lifecycle }: TargetFinding) =>
    api.findings.update({
      targetId: lifecycle.targetId,
      id,
      userStatus,
      // Reopening would otherwise put off the due date, and bring it out of the archive for good.
      dueAt: lifecycle.dueAt,
      archived: lifecycle.isArchived || undefined,
      acceptedUntil: lifecycle.acceptedUntil ?? undefined,
    }),
  );
  const apply = useAction(async ({ finding, status }: { finding: TargetFinding; status: UserStatus }) => {
    await api.findings.update({ targetId: finding.lifecycle.targetId, id: finding.id, userStatus: status });
    toast(
      `Now ${inWords(status).toLowerCase()}: ${toStorable(toPlainLine(finding.title), MAX_TITLE_LENGTH)}`,
      { undo: () => undo.mutate(finding) },
    );
  });

  return {
    setMany: setRequest,
    setOne(finding: TargetFinding, status: UserStatus, onDone?: () => void): void {
      if (isDismissed(status)) setRequest({ ids: [finding.id], status, onDone });
      else if (status !== finding.userStatus) {
        apply.mutate({ finding, status });
        onDone?.();
      }
    },
    dialog: request && <TriageDialog {...request} onClose={() => setRequest(undefined)} />,
  };
}
