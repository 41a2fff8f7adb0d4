import type { ScanFinding } from '@sortie/contracts';

type Located = Pick<ScanFinding, 'id' | 'severity' | 'position'>;

/**
 * The positions that put `moved` where `onto` is. Those of its severity trade the positions that
 * they have, so that those on other pages keep their places.
 */
export function positionsAfterMove(listed: Located[], moved: Located, onto: Located) {
  const peers = listed.filter(({ severity }) => severity === moved.severity);
  const order = peers.filter(({ id }) => id !== moved.id);
  order.splice(
    peers.findIndex(({ id }) => id === onto.id),
    0,
    moved,
  );

  let last = -1;
  return order.map(({ id }, index) => {
    // The API allows two findings one position, and then their order would not be ours to choose.
    last = Math.max(last + 1, peers[index]?.position ?? 0);
    return { findingId: id, position: last };
  });
}
