import type { ScanDetail } from '@sortie/contracts';
import { useOutletContext } from 'react-router';
import type { useScanFeed } from './scan-feed';

export interface ScanContext {
  scan: ScanDetail;
  feed: ReturnType<typeof useScanFeed>;
}

/** The scan whose page this is. */
export const useScan = () => useOutletContext<ScanContext>();
