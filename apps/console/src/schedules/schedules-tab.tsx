import type { Schedule } from '@sortie/contracts';
import { capitalised, describeTiming } from '@sortie/domain';
import { CalendarClock, Ellipsis, Pause, Pencil, Play, Plus, Trash2 } from 'lucide-react';
import { Link } from 'react-router';
import { forPeople } from '../api/explain';
import { api, useApi } from '../api/client';
import { useTarget } from '../targets/use-targets';
import { ActionButton } from '../ui/button';
import { ConfirmButton, DialogButton } from '../ui/dialog';
import { inWords } from '../ui/format';
import { Menu } from '../ui/menu';
import { Body, Toolbar } from '../ui/page';
import { Empty } from '../ui/states';
import { actionsColumn, type Column, LoadedTable, TwoLines } from '../ui/table';
import { Status } from '../ui/tag';
import { Time } from '../ui/time';
import { ScheduleDialog } from './schedule-dialog';

export function SchedulesTab() {
  const targetId = useTarget().id;
  const query = useApi(api.schedules.list, { targetId });
  return (
    <>
      <Toolbar note="A scheduled scan waits for a runner and a testing window.">
        <DialogButton
          icon={Plus}
          needs="manage"
          dialog={(close) => <ScheduleDialog targetId={targetId} onClose={close} />}
        >
          Add a schedule
        </DialogButton>
      </Toolbar>
      <Body look="flush">
        <LoadedTable
          label="Schedules"
          query={query}
          rows={query.data?.schedules}
          columns={COLUMNS}
          empty={
            <Empty icon={CalendarClock} title="No schedules">
              Regular scans find what is new, and verify fixes without anyone asking.
            </Empty>
          }
        />
      </Body>
    </>
  );
}

const COLUMNS: Column<Schedule>[] = [
  {
    title: 'Runs',
    cell: (schedule) => (
      <>
        <TwoLines below={`${inWords(schedule.modelPreset)} depth · ${schedule.engine} engine`}>
          {capitalised(describeTiming(schedule))}
        </TwoLines>
        {schedule.lastSkip && (
          <p className="wraps below toned" data-tone="warn">
            Skipped <Time at={schedule.lastSkip.scheduledFor} />: {forPeople(schedule.lastSkip.message)}
          </p>
        )}
      </>
    ),
  },
  {
    title: 'Next',
    width: 100,
    cell: ({ enabled, nextRunAt }) => (
      <Status tone={enabled ? 'good' : 'neutral'}>{enabled ? <Time at={nextRunAt} /> : 'Paused'}</Status>
    ),
  },
  {
    title: 'Last',
    width: 110,
    from: 'medium',
    cell: ({ lastScanId, lastRunAt }) =>
      lastScanId ? (
        <Link className="link" to={`/scans/${lastScanId}`}>
          <Time at={lastRunAt} />
        </Link>
      ) : (
        <span className="muted">Never</span>
      ),
  },
  actionsColumn((schedule) => <ScheduleMenu schedule={schedule} />),
];

function ScheduleMenu({ schedule }: { schedule: Schedule }) {
  const { id, targetId, enabled } = schedule;
  return (
    <Menu look="quiet" icon={Ellipsis} label="Manage the schedule" needs="manage">
      <DialogButton
        icon={Pencil}
        dialog={(close) => <ScheduleDialog targetId={targetId} schedule={schedule} onClose={close} />}
      >
        Edit
      </DialogButton>
      <ActionButton icon={enabled ? Pause : Play} act={() => api.schedules.update({ id, enabled: !enabled })}>
        {enabled ? 'Pause' : 'Resume'}
      </ActionButton>
      <ConfirmButton
        look="danger"
        icon={Trash2}
        text="Delete"
        question="Delete this schedule?"
        act={() => api.schedules.delete({ id })}
      >
        A scan of it that no runner has claimed is cancelled. Its past scans stay.
      </ConfirmButton>
    </Menu>
  );
}
