import type { DeliveryLogEntry, Integration } from '@sortie/contracts';
import { numeral, toPlainLine } from '@sortie/domain';
import { RotateCw } from 'lucide-react';
import { api } from '../api/client';
import { ActionButton } from '../ui/button';
import { Card } from '../ui/card';
import { Check } from '../ui/fields';
import { usePagedApi } from '../ui/paged-table';
import { Pager } from '../ui/pager';
import { Empty } from '../ui/states';
import { actionsColumn, LoadedTable } from '../ui/table';
import { Status, Tag } from '../ui/tag';
import { Time } from '../ui/time';
import { useUrlState } from '../ui/use-url-state';

const POLL_MS = 5000;

export function DeliveryLog({ integration: { id, enabled } }: { integration: Integration }) {
  const { query, change } = useUrlState();
  const isFailedOnly = query.has('failed');
  const status = isFailedOnly ? 'failed' : undefined;
  const log = usePagedApi(api.integrations.listLogs, { id, status }, { refetchInterval: POLL_MS });

  const redeliverButton = ({ id: logId, test }: DeliveryLogEntry) =>
    enabled &&
    !test && (
      <ActionButton
        look="quiet"
        icon={RotateCw}
        label="Send it again"
        needs="manage"
        act={async () => (await api.integrations.redeliver({ id, logId })).message}
      />
    );

  return (
    <Card
      title="Deliveries of the last 30 days"
      isFlush
      actions={
        <Check checked={isFailedOnly} onChange={() => change({ failed: !isFailedOnly, page: undefined })}>
          Only failures
        </Check>
      }
    >
      <LoadedTable
        label="Deliveries"
        query={log}
        rows={log.data?.data}
        empty={
          log.data?.pagination.total === 0 && (
            <Empty title={isFailedOnly ? 'Nothing has failed' : 'Nothing has been sent'} />
          )
        }
        columns={[
          { title: 'Event', cell: (entry) => <Event entry={entry} /> },
          {
            title: 'Result',
            width: 80,
            cell: ({ status }) =>
              status === 'success' ? (
                <Status tone="good">Delivered</Status>
              ) : (
                <Status tone="bad">Failed</Status>
              ),
          },
          {
            title: 'Reply',
            width: 110,
            from: 'roomy',
            isMuted: true,
            cell: ({ responseCode, responseTime }) =>
              responseCode ? `${responseCode} in ${numeral(responseTime)} ms` : 'None',
          },
          { title: 'When', width: 104, from: 'medium', cell: ({ deliveredAt }) => <Time at={deliveredAt} /> },
          actionsColumn(redeliverButton),
        ]}
      />
      <Pager query={log} />
    </Card>
  );
}

const Event = ({ entry: { event, test, attempt, error, nextAttemptAt } }: { entry: DeliveryLogEntry }) => (
  <>
    <code>{event}</code> {test && <Tag>Test</Tag>} {attempt > 1 && <Tag>Attempt {attempt}</Tag>}
    {error && (
      <p className="wraps below muted">
        {toPlainLine(error)}{' '}
        {nextAttemptAt && (
          <>
            Next attempt: <Time at={nextAttemptAt} />.
          </>
        )}
      </p>
    )}
  </>
);
