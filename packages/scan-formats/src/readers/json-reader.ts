import type { JsonItem } from '../syntax/parse-json.js';
import type { ImportFormat } from '@sortie/contracts';
import type { Fields } from '../syntax/json-values.js';

/** One JSON format. Keys come in any order, so a file may show its format by a list or only at its end. */
export interface JsonReader {
  format: ImportFormat;
  /** Handlers for the items of the lists that only this format has, by path. */
  lists: Record<string, (item: JsonItem) => void>;
  /** Whether a whole document, less those items, is in this format. */
  recognises: (document: Fields) => boolean;
  end: (document: Fields, line: number) => void;
}
