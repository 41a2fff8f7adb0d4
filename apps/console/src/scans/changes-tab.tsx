import { hasEnded } from '@sortie/contracts';
import { Hourglass } from 'lucide-react';
import { Body } from '../ui/page';
import { Empty } from '../ui/states';
import { Changes } from './changes';
import { useScan } from './use-scan';

export function ChangesTab() {
  const { scan } = useScan();
  return (
    <Body>
      {hasEnded(scan.status) ? (
        <Changes scan={scan} />
      ) : (
        <Empty icon={Hourglass} title="The scan has not ended">
          Once it has, this shows what is new, what is back and what is fixed.
        </Empty>
      )}
    </Body>
  );
}
