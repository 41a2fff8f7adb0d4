import type { Triage } from '@sortie/contracts';
import { Archive, ArchiveRestore, CalendarClock, CalendarX, Ellipsis, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../ui/button';
import { ConfirmButton, DialogButton, FormButton } from '../ui/dialog';
import { DateField } from '../ui/fields';
import { amount } from '../ui/format';
import { toLocalDay } from '../ui/form-values';
import { Menu } from '../ui/menu';
import { changeFindings } from './change-findings';
import { SendDialog } from './send-dialog';

interface Props {
  ids: string[];
  /** Of the one finding. */
  dueAt?: string | null;
  canArchive?: boolean;
  canRestore?: boolean;
  onDone?: () => void;
  /** Further actions, which come first. */
  children?: ReactNode;
}

/** What can be done to one finding or many, besides setting a status. */
export function FindingActions({ ids, dueAt, canArchive, canRestore, onDone, children }: Props) {
  const update = (triage: Triage) => changeFindings(ids, triage, onDone);

  return (
    <Menu icon={Ellipsis} label="More actions">
      {children}
      <FormButton
        icon={CalendarClock}
        needs="triage"
        text="Set the due date"
        title="Set the due date"
        submitLabel="Save"
        onSubmit={(values) => update({ dueAt: values.timestamp('dueAt') })}
      >
        <DateField name="dueAt" label="Due by" defaultValue={toLocalDay(dueAt)} required />
      </FormButton>
      {dueAt !== null && (
        <ConfirmButton
          icon={CalendarX}
          needs="triage"
          text="Remove the due date"
          question={`Remove the due date of ${amount(ids.length, 'finding')}?`}
          answer="Remove it"
          act={() => update({ dueAt: null })}
        >
          A finding without one is never overdue.
        </ConfirmButton>
      )}
      <DialogButton icon={Send} needs="manage" dialog={(close) => <SendDialog ids={ids} onClose={close} />}>
        Send to an integration
      </DialogButton>
      {canArchive && (
        <ActionButton icon={Archive} needs="triage" act={() => update({ archived: true })}>
          Archive
        </ActionButton>
      )}
      {canRestore && (
        <ActionButton icon={ArchiveRestore} needs="triage" act={() => update({ archived: false })}>
          Take out of the archive
        </ActionButton>
      )}
    </Menu>
  );
}
