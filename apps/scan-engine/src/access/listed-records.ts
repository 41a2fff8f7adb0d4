import { PLACEHOLDER } from '../actions/operation-effect.js';
import type { Operation } from '../crawl/openapi.js';
import { mayHoldCommand } from '../state-changing.js';
import { resolveUrl } from '../urls.js';
import { fieldsIn, labelOf } from './fields.js';
import { FIXED_SEGMENT, HOLDER_FIELD } from './vocabulary.js';

/** An entry of a list in JSON. */
export interface ListedRecord {
  /** The list's own value for it. No id is ever made up. */
  id: string;
  /** Where the whole record should be. */
  url: URL;
  /** Whom the list attributes it to. */
  holders: string[];
}

type Entry = Record<string, unknown>;

// These bound the work that one reply can cause.
const MAX_ENTRIES = 500;
const MAX_DEPTH = 5;
const MAX_TEMPLATES = 200;
const MAX_ID_LENGTH = 200;

/** Its name may be in any language, so it need not look like a plural. */
const COLLECTION = /\/([a-z_-]{3,})(\/v\d+)?\/$/i;
const OWN_ID = ['id', 'uuid', 'slug'];

/**
 * Each entry is looked for at the described operations that take one of its fields, or else, as is usual, under the
 * list's own path.
 */
export function recordsIn(json: unknown, list: URL, operations: readonly Operation[]): ListedRecord[] {
  const folder = `${list.pathname.replace(/\/$/, '')}/`;
  const entries = entriesIn(json).slice(0, MAX_ENTRIES);
  const templates = entries.length > 0 ? operations.flatMap(templateOf).slice(0, MAX_TEMPLATES) : [];

  return entries.flatMap((entry) => {
    const values = new Map(Object.entries(entry).map(([key, value]) => [labelOf(key), idOf(value)]));
    const ownId = OWN_ID.map((name) => values.get(name)).find(Boolean);
    const described = templates.flatMap(({ before, name, after }) => {
      const isBelow = before === folder;
      // Any list has an `id`, so that name says nothing of a route elsewhere.
      const id = isBelow ? (values.get(name) ?? ownId) : !OWN_ID.includes(name) && values.get(name);
      return id ? { before, id, after, isBelow } : [];
    });
    const isDescribed = described.some(({ isBelow }) => isBelow);
    const usual =
      ownId && !isDescribed && isCollection(folder) ? [{ before: folder, id: ownId, after: '' }] : [];

    const holders = fieldsIn(entry).flatMap(({ label, value }) => (HOLDER_FIELD.test(label) ? value : []));
    return [...described, ...usual].flatMap(({ before, id, after }) => {
      const url = resolveUrl(list.origin + before + encodeURIComponent(id) + after, list);
      return url ? { id, url, holders } : [];
    });
  });
}

function isCollection(folder: string): boolean {
  const name = COLLECTION.exec(folder)?.[1];
  return name !== undefined && (name.endsWith('s') || !(FIXED_SEGMENT.test(name) || mayHoldCommand(folder)));
}

/** The entries of the outermost lists. A list within an entry is of something else. */
function entriesIn(node: unknown, depth = 0): Entry[] {
  if (Array.isArray(node)) return node.filter(isEntry);
  return isEntry(node) && depth < MAX_DEPTH
    ? Object.values(node).flatMap((child) => entriesIn(child, depth + 1))
    : [];
}

const isEntry = (node: unknown): node is Entry =>
  typeof node === 'object' && node !== null && !Array.isArray(node);

function idOf(value: unknown): string | undefined {
  const id = typeof value === 'string' || Number.isSafeInteger(value) ? String(value) : '';
  // Dots alone would lead to another path.
  return /[^.]/.test(id) && id.length <= MAX_ID_LENGTH && id.isWellFormed() ? id : undefined;
}

function templateOf({ path, url }: Operation) {
  const [before = '', name, after = '', ...more] = path.split(PLACEHOLDER);
  return name && more.length === 0 ? [{ before, name: labelOf(name), after: after + url.search }] : [];
}
