import { numeral } from '@sortie/domain';
import { Link } from 'react-router';
import { api, useApi } from '../api/client';
import { useLiveScans } from '../scans/live-scans';
import { ScansTable } from '../scans/scans-table';
import { Empty, Loaded } from '../ui/states';
import { ListCard, ROWS_IN_CARD } from './list-card';

/** The live scans, and in the room that is left the latest that have ended. */
export function ScansCard() {
  const live = useLiveScans().data;
  const ended = useApi(api.scans.list, { live: false, limit: ROWS_IN_CARD });
  return (
    <ListCard
      title="Scans"
      to="/scans"
      note={live && `${live.total > 0 ? numeral(live.total) : 'None'} live`}
    >
      <Loaded query={ended}>
        {({ scans }) => {
          const stillLive = live?.scans.filter(({ id }) => !scans.some((scan) => scan.id === id)) ?? [];
          const shown = [...stillLive, ...scans].slice(0, ROWS_IN_CARD);
          return shown.length > 0 ? (
            <ScansTable scans={shown} hasTargets />
          ) : (
            <Empty title="No scans yet">
              <Link to="/start">Run the first one</Link>.
            </Empty>
          );
        }}
      </Loaded>
    </ListCard>
  );
}
