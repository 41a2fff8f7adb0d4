import { MAX_CATEGORY_LENGTH } from '@sortie/contracts';
import { maskName, numeral, toStorable } from '@sortie/domain';
import { tooLarge } from '../file-error.js';
import { MAX_ANALYSES, MAX_TOOLS } from '../limits.js';
import type { Analysis, FileSummary } from '../types.js';
import { toToolName } from './to-result.js';

/** What a file says of one run of a tool. */
export interface Run {
  /** What tells its analysis from the tool's others, such as the image that it scanned. */
  category?: string;
  /** For a network scanner, which has a run for each host: a file says nothing of hosts that it did not scan. */
  host?: string;
  /** This host's scan broke off. The file's other hosts still count. */
  isPartial?: boolean;
  /** False if it failed, or the file lists only some of its results. */
  isWhole?: boolean;
  /** The file shows that it ran to its end on something, so that having no results means that there are none. */
  hasSucceeded?: boolean;
}

export const toCategory = (name = '', host = ''): string =>
  toStorable(maskName(host ? `${host} ${name}` : name), MAX_CATEGORY_LENGTH).trim();

/** The server compares tools in lower case. */
const keyOf = (tool: string, category = ''): string => `${tool.toLowerCase()}\n${category}`;

/** The analyses that a file holds: each is one tool's, under one category. */
export class Analyses {
  readonly #tools = new Map<string, { name: string; isWhole: boolean }>();
  readonly #analyses = new Map<string, Analysis & Pick<Run, 'host'>>();
  readonly #partialHosts = new Set<string>();
  readonly #withResults = new Set<string>();

  /** One run that is not whole is enough to leave its tool out. */
  addRun(
    name: string,
    { category: given, host, isPartial, isWhole = true, hasSucceeded = false }: Run,
  ): void {
    const [tool, category] = [toToolName(name), toCategory(given, host)];
    const known = this.#tools.get(keyOf(tool)) ?? { name: tool, isWhole };
    known.isWhole &&= isWhole;
    if (this.#tools.set(keyOf(tool), known).size > MAX_TOOLS) {
      throw tooLarge(`The file names more than ${numeral(MAX_TOOLS)} tools`);
    }

    if (isPartial) this.#partialHosts.add(keyOf(tool, host));
    const key = keyOf(tool, category);
    const isConclusive = hasSucceeded || this.#analyses.get(key)?.isConclusive === true;
    if (this.#analyses.set(key, { tool: known.name, category, host, isConclusive }).size > MAX_ANALYSES) {
      throw tooLarge(`The file holds more than ${numeral(MAX_ANALYSES)} analyses`);
    }
  }

  addResult({ tool, category }: { tool: string; category?: string }): void {
    this.#withResults.add(keyOf(tool, category));
  }

  list(): Pick<FileSummary, 'tools' | 'analyses'> {
    const tools = [...this.#tools.values()].flatMap(({ name, isWhole }) => (isWhole ? [name] : [])).sort();
    const analyses = [...this.#analyses]
      .filter(([, { tool }]) => this.#tools.get(keyOf(tool))?.isWhole)
      .map(([key, { tool, category, host, isConclusive }]) => ({
        tool,
        category,
        isConclusive:
          (isConclusive || this.#withResults.has(key)) && !this.#partialHosts.has(keyOf(tool, host)),
      }));
    return { tools, analyses };
  }
}
