import type { ScanWarning } from '@sortie/contracts';
import { counted, numeral, someOf } from '@sortie/domain';
import { LIST_LIMITS, type ListColumn, LISTS } from '../store/columns.js';
import type { Cut } from '../store/cut-lists.js';

const ITEMS: Record<ListColumn, string> = {
  locations: 'locations',
  vulnerabilityIds: 'vulnerability ids',
  affectedVersions: 'affected versions',
  categories: 'categories',
};

/** A reader warns of one result's lists. These are the lists of results that merged, which several batches may cut. */
export const warnOfCuts = (cuts: Cut[]): ScanWarning[] =>
  LISTS.flatMap((list) => {
    const titles = new Map(
      cuts.filter(({ lists }) => lists.includes(list)).map(({ id, title }) => [id, title]),
    );
    if (titles.size === 0) return [];
    const message =
      `${counted(titles.size, 'finding')} had more than ${numeral(LIST_LIMITS[list])} ${ITEMS[list]}, ` +
      `and the rest were left out: ${someOf([...titles.values()])}.`;
    return { code: 'merged_list_cut', message };
  });
