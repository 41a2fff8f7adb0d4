import type { TargetDetail } from '@sortie/contracts';
import { VISIBILITIES } from '@sortie/domain';
import { Archive, ArchiveRestore, Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useNavigate } from 'react-router';
import { api, useApi } from '../api/client';
import { ActionButton } from '../ui/button';
import { type Closable, ConfirmButton, DialogButton, FormDialog } from '../ui/dialog';
import { ChecksField, FieldRow, optionsOf, SelectField, TextField } from '../ui/fields';
import type { FormValues } from '../ui/form-values';
import { Menu } from '../ui/menu';
import { Loaded } from '../ui/states';
import { useEdit } from '../ui/use-edit';
import { nameOf } from './use-targets';

export function TargetMenu({ target }: { target: TargetDetail }) {
  const { id, archived } = target;
  const navigate = useNavigate();

  async function remove(): Promise<string> {
    await api.targets.delete({ id });
    await navigate('/targets');
    return 'The target is deleted.';
  }

  return (
    <Menu icon={Ellipsis} label="Manage the target" needs="manage">
      <DialogButton icon={Pencil} dialog={(close) => <EditDialog target={target} onClose={close} />}>
        Edit
      </DialogButton>
      <ActionButton
        icon={archived ? ArchiveRestore : Archive}
        act={() => api.targets.update({ id, archived: !archived })}
      >
        {archived ? 'Take out of the archive' : 'Archive'}
      </ActionButton>
      {target.scanCount === 0 && (
        <ConfirmButton
          look="danger"
          icon={Trash2}
          text="Delete"
          question={`Delete ${nameOf(target)}?`}
          act={remove}
        >
          Its rules and schedules go with it.
        </ConfirmButton>
      )}
    </Menu>
  );
}

function EditDialog({ target: current, onClose }: Closable & { target: TargetDetail }) {
  const edit = useEdit(current);
  const target = edit.shown;
  const runners = useApi(api.runners.list, {});
  const isFixed = target.scanCount > 0;
  const isWeb = target.kind === 'web';

  async function save(values: FormValues): Promise<string> {
    const entered = {
      ...(isWeb && !isFixed && { scanUrl: values.text('scanUrl'), network: values.text('network') }),
      ...(isWeb && {
        visibility: values.oneOf('visibility', VISIBILITIES),
        runnerIds: values.changedChecks('runnerIds', target.runnerIds),
      }),
      owner: values.optional('owner') ?? null,
      tags: values.changedList('tags', target.tags),
    };
    const basedOn = { tags: target.tags, runnerIds: target.runnerIds };
    await edit.save(entered, (changes) => api.targets.update({ id: target.id, ...changes, basedOn }));
    return 'The target is saved.';
  }

  return (
    <FormDialog
      title="Edit the target"
      submitLabel="Save"
      isBlocked={!runners.data}
      onSubmit={save}
      onClose={onClose}
    >
      {isWeb && (
        <>
          <TextField
            name="scanUrl"
            label="URL to scan"
            defaultValue={target.scanUrl}
            disabled={isFixed}
            hint={isFixed && 'The URL and network are fixed once a target has scans.'}
          />
          <FieldRow>
            <TextField name="network" label="Network" defaultValue={target.network} disabled={isFixed} />
            <SelectField
              name="visibility"
              label="Visibility"
              options={optionsOf(VISIBILITIES)}
              defaultValue={target.visibility}
            />
          </FieldRow>
        </>
      )}
      <TextField name="owner" label="Owner" defaultValue={target.owner ?? ''} />
      <TextField
        name="tags"
        label="Tags"
        defaultValue={target.tags.join(', ')}
        hint="With commas between them."
      />
      {isWeb && (
        <Loaded query={runners}>
          {({ runners }) => (
            <ChecksField
              name="runnerIds"
              label="Only these runners"
              hint="With none ticked, any runner of its network may scan it."
              options={runners
                .filter(
                  ({ id, network, status }) =>
                    target.runnerIds.includes(id) || (network === target.network && status !== 'revoked'),
                )
                .map(({ id, name, status }) => ({
                  value: id,
                  label: status === 'revoked' ? `${name} (revoked)` : name,
                }))}
              chosen={target.runnerIds}
            />
          )}
        </Loaded>
      )}
    </FormDialog>
  );
}
