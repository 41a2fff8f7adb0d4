import { MAX_SENT_FINDINGS } from '@sortie/contracts';
import { numeral } from '@sortie/domain';
import { Link } from 'react-router';
import { api, useApi } from '../api/client';
import { Callout } from '../ui/callout';
import { type Closable, FormDialog } from '../ui/dialog';
import { SelectField } from '../ui/fields';
import type { FormValues } from '../ui/form-values';
import { amount } from '../ui/format';
import { Loaded } from '../ui/states';

export function SendDialog({ ids, onClose }: Closable & { ids: string[] }) {
  const integrations = useApi(api.integrations.list, {});
  const enabled = integrations.data?.data.filter(({ enabled }) => enabled) ?? [];
  const isTooMany = ids.length > MAX_SENT_FINDINGS;

  async function send(values: FormValues): Promise<string> {
    const { queued, skipped } = await api.integrations.sendFindings({
      id: values.text('id'),
      findingIds: ids,
    });
    const rest = skipped.length > 0 ? ` Skipped ${numeral(skipped.length)}: closed, or sent before.` : '';
    return `Sending ${amount(queued, 'finding')}.${rest}`;
  }

  return (
    <FormDialog
      title={`Send ${amount(ids.length, 'finding')}`}
      submitLabel="Send"
      isBlocked={enabled.length === 0 || isTooMany}
      onSubmit={send}
      onClose={onClose}
    >
      {isTooMany && (
        <Callout tone="warn">Select at most {numeral(MAX_SENT_FINDINGS)} to send at once.</Callout>
      )}
      <Loaded query={integrations}>
        {() =>
          enabled.length > 0 ? (
            <SelectField
              name="id"
              label="Integration"
              options={enabled.map(({ id, name }) => ({ value: id, label: name }))}
            />
          ) : (
            <p>
              No integration is enabled. <Link to="/settings/integrations">Add one</Link> first.
            </p>
          )
        }
      </Loaded>
    </FormDialog>
  );
}
