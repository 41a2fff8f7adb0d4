import { numeral } from '@sortie/domain';
import { tooLarge } from '../file-error.js';
import { asSize, MAX_RESULT_TEXT, MAX_RESULTS } from '../limits.js';
import type { FileSummary, ReadOptions } from '../types.js';
import { Analyses, type Run, toCategory } from './analyses.js';
import { Ranking } from './anchors.js';
import { Digest } from './digest.js';
import type { Draft } from './draft.js';
import { inProject } from './package-finding.js';
import { withSecretAnchor } from './secret-finding.js';
import { toResult } from './to-result.js';
import { type Warn, Warnings } from './warnings.js';

/** Where every reader leaves what it finds, so that all formats are checked, masked and counted alike. */
export class Collector {
  readonly warnings = new Warnings();
  readonly digest = new Digest();
  /** A reader sets this where the file says when its scanner ran. */
  isDated = false;
  readonly #ranking = new Ranking();
  readonly #analyses = new Analyses();
  #parsed = 0;
  #parts = 0;
  #textLength = 0;

  constructor(private readonly options: ReadOptions) {}

  /** The category that the user gave. */
  get givenCategory(): string | undefined {
    return this.options.category;
  }

  /** Counts a result as soon as it is seen, and gives its position. It may be added much later. */
  count(line: number): string {
    this.#parsed++;
    this.#checkCount(`line ${line}`);
    return `result ${this.#parsed} (line ${line})`;
  }

  /** For a further draft from a result that has been counted, such as a CVE of a port. Only the limit counts it. */
  countPart(position: string): void {
    this.#parts++;
    this.#checkCount(position);
  }

  /** For a format in which each result names its own tool, and is whole as soon as it is seen. */
  addWithTool(line: number, toDraft: (position: string, warn: Warn) => Draft): void {
    const position = this.count(line);
    const draft = toDraft(position, this.warnings.at(position));
    this.addTool(draft.tool, { category: draft.category });
    this.add(draft);
  }

  add(given: Draft): void {
    const { category, secretKey } = this.options;
    const draft = given.leak ? withSecretAnchor(given, secretKey) : inProject(given, category);
    this.#textLength += lengthOf(draft);
    if (this.#textLength > MAX_RESULT_TEXT) {
      throw tooLarge(
        `At ${draft.position}, the results with their rules' text exceed ${asSize(MAX_RESULT_TEXT)}`,
      );
    }
    if (draft.order ?? draft.formerly?.order) this.#ranking.add(draft);
    else this.#emit(draft);
  }

  /** Call it for each run that the file holds, even one that found nothing. */
  addTool(name: string, run: Run = {}): void {
    this.#analyses.addRun(name, { ...run, category: this.options.category ?? run.category });
  }

  end(): Omit<FileSummary, 'format'> {
    for (const draft of this.#ranking.drain()) this.#emit(draft);
    return {
      parsed: this.#parsed,
      ...this.#analyses.list(),
      digest: this.digest.toString(),
      isDated: this.isDated,
      warnings: this.warnings.list(),
    };
  }

  #checkCount(position: string): void {
    if (this.#parsed + this.#parts <= MAX_RESULTS) return;
    throw tooLarge(`At ${position}, the file has more than ${numeral(MAX_RESULTS)} results`);
  }

  #emit(draft: Draft): void {
    const result = toResult(draft, this.options.defaultUrl, this.warnings.at(draft.position));
    result.category = toCategory(this.options.category ?? draft.category, draft.host) || undefined;
    this.#analyses.addResult(result);
    this.digest.addResult(result);
    this.options.onResult(result);
  }
}

function lengthOf(value: unknown): number {
  if (typeof value === 'string') return value.length;
  if (typeof value !== 'object' || value === null) return 0;
  let length = 0;
  for (const key in value) length += lengthOf(value[key as keyof object]);
  return length;
}
