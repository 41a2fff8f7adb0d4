import { hash } from 'node:crypto';
import { identify, maskName, numeral, toPlainLine } from '@sortie/domain';
import { FileError } from '../../file-error.js';
import { Backlog } from '../../results/backlog.js';
import type { Collector } from '../../results/collector.js';
import { parseCwes } from '../../results/cwe.js';
import type { Draft, DraftIdentity } from '../../results/draft.js';
import { type Fields, textOf } from '../../syntax/json-values.js';
import type { FileNote } from '../../types.js';
import { toDraft } from './finding.js';
import { flagOf } from './status.js';

const MAX_NAMED_PRODUCTS = 10;
const MAX_PRODUCT_LENGTH = 80;
const ID = /^\d{1,19}$/;

/** What is held of each finding while its draft waits. */
interface Entry {
  /** The same for the entries that would be one finding. */
  identity: string;
  /** Sorts as text by DefectDojo's id. */
  rank: string;
  /** Entries with one identity stay apart if this differs. */
  distinction: string;
  isDuplicate: boolean;
  isFixedPackage: boolean;
  originalId: string | undefined;
  trackerIds: string[];
  joinedIds: string[];
  notes: FileNote[];
  locations: string[];
  joinedTo?: Entry;
}

/** A file's findings. What becomes of each depends on the others, so none is handed over before the end. */
export class FindingList {
  readonly #findings = new Backlog<{ finding: Fields; position: string; formerly?: DraftIdentity }>();
  readonly #products = new Set<string>();

  constructor(private readonly collector: Collector) {}

  add(finding: Fields, line: number, formerly?: DraftIdentity): void {
    this.#findings.add({ finding, position: this.collector.count(line), formerly });
    const product = textOf(finding.product);
    if (product !== undefined) this.#products.add(product);
  }

  /** `scanType` is that of the findings that name none. */
  end(scanType?: string): void {
    const { collector } = this;
    if (this.#products.size > 1) throw severalProducts([...this.#products]);

    const drafts = new Backlog<Draft>();
    const entries: Entry[] = [];
    const byId = new Map<string | undefined, Entry>();
    for (const { finding, position, formerly } of this.#findings.drain()) {
      const ownType = typeof finding.found_by === 'string' ? textOf(finding.found_by) : undefined;
      const draft = toDraft(finding, ownType ?? scanType, position, collector.warnings.at(position));
      drafts.add({ ...draft, formerly });
      const entry = toEntry(finding, draft);
      entries.push(entry);
      if (!entry.isDuplicate && textOf(finding.id)) byId.set(textOf(finding.id), entry);
    }

    const firsts = join(entries, byId);
    const inOrder = entries.values();
    for (const draft of drafts.drain()) {
      const entry = inOrder.next().value;
      if (!entry) throw new Error('A draft has no entry');
      collector.addTool(draft.tool);
      if (entry.joinedTo) collector.warnings.add('joined_result', draft.position);
      else collector.add(completed(draft, entry, firsts.get(entry.identity)));
    }
  }
}

const shortHash = (value: unknown): string => hash('sha256', JSON.stringify(value)).slice(0, 32);

function toEntry(finding: Fields, draft: Draft): Entry {
  const { title = '', url = '', cwes = [] } = draft;
  const [cweId] = parseCwes(cwes, () => undefined);
  const parts = { ...draft, component: null, title, affectedUrl: url, cweId };
  const id = textOf(finding.id);
  const ownId =
    id ??
    shortHash([
      title,
      draft.description,
      draft.locations,
      draft.vulnerabilityIds,
      finding.unique_id_from_tool,
    ]);
  const isPackage = draft.scope === 'code' && !draft.order;
  const isDuplicate = flagOf(finding.duplicate) === true;
  const identity = shortHash([
    identify(parts, { engine: '', scanUrl: 'https://target.invalid' }),
    draft.order && draft.line,
  ]);
  // A package's versions are one finding, and results in code are numbered like any tool's.
  const distinction = isPackage ? (textOf(finding.service) ?? '') : draft.order ? '' : ownId;
  // DefectDojo gives each version an id of its own, so they need one in common too.
  const shared = isPackage ? [`package/${shortHash([identity, distinction])}`] : [];
  return {
    identity,
    rank: ownId.padStart(32, '0'),
    distinction,
    trackerIds: id && ID.test(id) ? [...shared, id].map((each) => `defectdojo/${each}`) : [],
    joinedIds: [],
    isDuplicate,
    isFixedPackage: isPackage && draft.triage?.status === 'fixed',
    originalId: isDuplicate ? textOf(finding.duplicate_finding) : undefined,
    notes: draft.history?.notes ?? [],
    locations: draft.locations ?? [],
  };
}

/**
 * Joins each duplicate with its original, and each fixed version of a package with one that is not fixed, whose status
 * it would otherwise contradict. Gives the first entry of each identity.
 */
function join(entries: Entry[], byId: Map<string | undefined, Entry>): Map<string, Entry> {
  const firsts = firstOfEach(entries, ({ identity }) => identity);
  const findingOf = ({ identity, distinction }: Entry) => identity + distinction;
  const unfixed = firstOfEach(
    entries.filter(({ isFixedPackage, isDuplicate }) => !isFixedPackage && !isDuplicate),
    findingOf,
  );

  for (const entry of entries) {
    const original = entry.isDuplicate
      ? (byId.get(entry.originalId) ?? firsts.get(entry.identity) ?? entry)
      : entry;
    const standing = (original.isFixedPackage ? unfixed.get(findingOf(original)) : undefined) ?? original;
    if (standing === entry) continue;
    entry.joinedTo = standing;
    standing.joinedIds.push(...entry.trackerIds);
    for (const note of entry.notes) standing.notes.push(note);
    if (entry.isDuplicate) for (const location of entry.locations) standing.locations.push(location);
  }
  return firsts;
}

function firstOfEach(entries: Entry[], keyOf: (entry: Entry) => string): Map<string, Entry> {
  const placeOf = ({ isDuplicate, rank }: Entry) => `${Number(isDuplicate)}${rank}`;
  const firsts = new Map<string, Entry>();
  for (const entry of entries) {
    const first = firsts.get(keyOf(entry));
    if (!first || placeOf(entry) < placeOf(first)) firsts.set(keyOf(entry), entry);
  }
  return firsts;
}

/** The first of an identity keeps it, so that its tool's own file finds it. DefectDojo's next file goes by the ids. */
function completed(draft: Draft, entry: Entry, first: Entry | undefined): Draft {
  const { distinction, notes, locations, trackerIds, joinedIds } = entry;
  const isFirst = distinction === first?.distinction;
  return {
    ...draft,
    anchor: isFirst ? draft.anchor : `${draft.anchor ?? ''} defectdojo/${distinction}`.trim(),
    locations: [...new Set(locations)],
    history: { ...draft.history, notes, trackerIds, joinedIds },
  };
}

function severalProducts(products: string[]): FileError {
  const names = products
    .sort()
    .slice(0, MAX_NAMED_PRODUCTS)
    .map((name) => `"${toPlainLine(maskName(name)).slice(0, MAX_PRODUCT_LENGTH)}"`);
  const more = products.length > names.length ? ` and ${numeral(products.length - names.length)} more` : '';
  return new FileError(
    'invalid_file',
    `The file has the findings of several products: ${names.join(', ')}${more}. ` +
      'Run `sortie migrate defectdojo FILE`, which gives each its own target, or export one product.',
  );
}
