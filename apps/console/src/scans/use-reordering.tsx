import type { ScanFinding } from '@sortie/contracts';
import { ArrowDown, ArrowUp, ArrowUpToLine, type LucideIcon } from 'lucide-react';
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
    const moveButton = (icon: LucideIcon, label: string, onto: ScanFinding | undefined) => (
      <Button look="quiet" icon={icon} label={label} disabled={!onto} onClick={() => move(finding, onto)} />
    );
    // Of two at one position the last to be moved comes first, so this reaches the top from any page.
    const toTop = () => mutate([{ findingId: finding.id, position: 0 }]);
    return (
      <>
        <Button look="quiet" icon={ArrowUpToLine} label="Move to the top" onClick={toTop} />
        {moveButton(ArrowUp, 'Move up', peers[index - 1])}
        {moveButton(ArrowDown, 'Move down', peers[index + 1])}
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
