import { numeral } from '@sortie/domain';
import { tooLarge } from '../file-error.js';
import { asSize, MAX_RESULT_TEXT, MAX_RESULTS, MAX_TOOLS } from '../limits.js';
import type { FileSummary, ReadOptions } from '../types.js';
import { Ranking } from './anchors.js';
import { Digest } from './digest.js';
import type { Draft } from './draft.js';
import { toResult, toToolName } from './to-result.js';
import { type Warn, Warnings } from './warnings.js';

/** Where every reader leaves what it finds, so that all formats are checked, masked and counted alike. */
export class Collector {
  readonly warnings = new Warnings();
  readonly digest = new Digest();
  /** A reader sets this where the file says when its scanner ran. */
  isDated = false;
  readonly #ranking = new Ranking();
  /** By name in lower case, as the server compares them. */
  readonly #tools = new Map<string, { name: string; isWhole: boolean }>();
  #parsed = 0;
  #textLength = 0;

  constructor(private readonly options: ReadOptions) {}

  /** Counts a result as soon as it is seen, and gives its position. It may be added much later. */
  count(line: number): string {
    if (++this.#parsed > MAX_RESULTS) {
      throw tooLarge(`At line ${line}, the file has more than ${numeral(MAX_RESULTS)} results`);
    }
    return `result ${this.#parsed} (line ${line})`;
  }

  /** For a format in which each result names its own tool, and is whole as soon as it is seen. */
  addWithTool(line: number, toDraft: (position: string, warn: Warn) => Draft): void {
    const position = this.count(line);
    const draft = toDraft(position, this.warnings.at(position));
    this.addTool(draft.tool);
    this.add(draft);
  }

  add(draft: Draft): void {
    this.#textLength += lengthOf(draft);
    if (this.#textLength > MAX_RESULT_TEXT) {
      throw tooLarge(
        `At ${draft.position}, the results with their rules' text exceed ${asSize(MAX_RESULT_TEXT)}`,
      );
    }
    if (draft.order) this.#ranking.add(draft);
    else this.#emit(draft);
  }

  /** One run that is not whole is enough to leave its tool out. */
  addTool(name: string, { isWhole = true } = {}): void {
    const tool = toToolName(name);
    const known = this.#tools.get(tool.toLowerCase()) ?? { name: tool, isWhole };
    known.isWhole &&= isWhole;
    if (this.#tools.set(tool.toLowerCase(), known).size > MAX_TOOLS) {
      throw tooLarge(`The file names more than ${numeral(MAX_TOOLS)} tools`);
    }
  }

  end(): Omit<FileSummary, 'format'> {
    for (const draft of this.#ranking.drain()) this.#emit(draft);
    return {
      parsed: this.#parsed,
      tools: [...this.#tools.values()].flatMap(({ name, isWhole }) => (isWhole ? [name] : [])).sort(),
      digest: this.digest.toString(),
      isDated: this.isDated,
      warnings: this.warnings.list(),
    };
  }

  #emit(draft: Draft): void {
    const result = toResult(draft, this.options.defaultUrl, this.warnings.at(draft.position));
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
