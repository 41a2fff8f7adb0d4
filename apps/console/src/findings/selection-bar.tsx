import { isOpen, MAX_BULK_FINDINGS, type UserStatus } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { api } from '../api/client';
import { ActionButton, Button } from '../ui/button';
import type { FindingsRequest } from './filters';
import { FindingActions } from './finding-actions';
import { StatusMenu } from './status-menu';
import type { Selection } from './use-selection';

interface Props {
  selection: Selection;
  request: FindingsRequest;
  total: number;
  onSetStatus: (status: UserStatus) => void;
}

export function SelectionBar({ selection, request, total, onSetStatus }: Props) {
  const { ids, replace, clear } = selection;
  return (
    <div className="toolbar selection-bar" role="group" aria-label="Selection">
      <strong role="status">{numeral(ids.size)} selected</strong>
      {ids.size < Math.min(total, MAX_BULK_FINDINGS) && (
        <ActionButton look="quiet" act={async () => replace((await api.findings.listIds(request)).ids)}>
          {total > MAX_BULK_FINDINGS
            ? `Select the first ${numeral(MAX_BULK_FINDINGS)}`
            : `Select all ${numeral(total)}`}
        </ActionButton>
      )}
      <div className="row push">
        <StatusMenu text="Set status" onChoose={onSetStatus} />
        <FindingActions
          ids={[...ids]}
          canArchive={request.userStatus?.every(isOpen) !== true}
          canRestore={request.includeArchived}
          onDone={clear}
        />
        <Button look="quiet" onClick={clear}>
          Clear
        </Button>
      </div>
    </div>
  );
}
