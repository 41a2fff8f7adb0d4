import type { Draft } from '../../../results/draft.js';
import { linesOf } from '../../../results/prose.js';
import { type Fields, textOf } from '../../../syntax/json-values.js';
import type { Rule } from '../rules.js';

export interface GivenResult {
  result: Fields;
  rule: Rule;
  ruleId: string;
  /** Unmasked. */
  message: string;
  path: string | undefined;
  /** That of its file, among the run's artifacts. */
  purl: string | undefined;
}

/** SARIF has no fields for a package, so each tool writes it into its messages. A dialect reads one run's. */
export interface Dialect {
  /** The name that the tool's own format is read under. */
  tool: string;
  /** The part of the run's id that is the same in every run. It takes the place of the id as the category. */
  project?: string;
  /** For a run that has no id, unless a result names its own. */
  category?: string;
  hasSucceeded?: boolean;
  /** The parts that differ from those of any other tool's result, or nothing for a result that it does not know. */
  read: (given: GivenResult) => Partial<Draft> | undefined;
}

/** A rule's help is searched again for each of its results. */
export const MAX_SEARCHED_LENGTH = 20_000;

/** The value in a line such as `Fixed Version: 1.2`. */
export function valueAfter(label: string, text = ''): string | undefined {
  const line = linesOf(text.slice(0, MAX_SEARCHED_LENGTH)).find((each) => each.startsWith(label));
  return textOf(line?.slice(label.length));
}
