import { MEBIBYTE } from '@sortie/contracts';
import { numeral } from '@sortie/domain';

export const MAX_RESULTS = 250_000;
export const MAX_TOOLS = 1000;
/** Each host of a /16 may have two. */
export const MAX_ANALYSES = 150_000;
export const MAX_SARIF_FILES = 1_000_000;
/** A bill of materials' components and the links between them. */
export const MAX_BOM_ENTRIES = 1_000_000;
export const MAX_DEPTH = 100;

/** What a parser may hold at once: one result, and whatever in the file is not a result. */
export const MAX_HELD_BYTES = 32 * MEBIBYTE;
export const MAX_HELD_VALUES = 2_000_000;

/** A rule's text is repeated in each of its results, so a small file can stand for far more. */
export const MAX_RESULT_TEXT = 1024 * MEBIBYTE;

/** Of one result. Further ones are left out. */
export const MAX_STEPS = 100;
export const MAX_NOTES = 200;
export const MAX_NOTE_LENGTH = 2000;

/** Blank rows included. A spreadsheet has up to 1,048,576. */
export const MAX_CSV_ROWS = 1_100_000;
export const MAX_CSV_ROW_BYTES = 4 * MEBIBYTE;
export const MAX_CSV_COLUMNS = 1000;

/** How much of a file's beginning decides its format. */
export const HEAD_LENGTH = 65_536;

export const asSize = (limit: number): string => `${numeral(limit / MEBIBYTE)} MiB`;
