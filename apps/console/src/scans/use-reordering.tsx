import type { ScanFinding } from '@sortie/contracts';
import { ArrowDown, ArrowUp, ArrowUpToLine } from 'lucide-react';
import { type ComponentProps, useState } from 'react';
import { useAction } from '../api/use-action';
import { api } from '../api/client';
import { Button } from '../ui/button';
import type { Column } from '../ui/table';
import { positionsAfterMove } from './reorder';

/** Moves findings within their severity, by dragging or with buttons. */
export function useReordering(scanId: string, findings: ScanFinding[], reload: () => Promise<unknown>) {
  const [dragged, setDragged] = useState<ScanFinding>();
  const { mutate, isPending } = useAction(async (positions: { findingId: string; position: number }[]) => {
    await api.findings.reorder({ scanId, positions });
    // The next move is worked out from the new order.
    await reload();
  });

  function move(finding: ScanFinding, onto: ScanFinding | undefined): void {
    if (onto && !isPending) mutate(positionsAfterMove(findings, finding, onto));
  }

  function buttons(finding: ScanFinding) {
    const peers = findings.filter(({ severity }) => severity === finding.severity);
    const index = peers.indexOf(finding);
    const [above, below] = [peers[index - 1], peers[index + 1]];
    // Of two at one position the last to be moved comes first, so this reaches the top from any page.
    const toTop = () => mutate([{ findingId: finding.id, position: 0 }]);
    return (
      <>
        <Button look="quiet" icon={ArrowUpToLine} label="Move to the top" onClick={toTop} />
        <Button
          look="quiet"
          icon={ArrowUp}
          label="Move up"
          disabled={!above}
          onClick={() => move(finding, above)}
        />
        <Button
          look="quiet"
          icon={ArrowDown}
          label="Move down"
          disabled={!below}
          onClick={() => move(finding, below)}
        />
      </>
    );
  }

  const column: Column<ScanFinding> = { title: 'Order', header: null, width: 90, cell: buttons };
  const rowProps = (finding: ScanFinding): ComponentProps<'tr'> => ({
    draggable: true,
    onDragStart: () => setDragged(finding),
    onDragEnd: () => setDragged(undefined),
    onDragOver: (event) => {
      if (dragged?.severity === finding.severity) event.preventDefault();
    },
    onDrop: () => dragged && move(dragged, finding),
  });
  return { column, rowProps };
}
