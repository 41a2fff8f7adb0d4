import { anchorOfText } from './anchors.js';
import type { Draft } from './draft.js';
import { toFilePath } from './file-path.js';

export interface CodePlace {
  path?: string;
  line?: string;
  column?: string;
  snippet?: string;
  message?: string;
}

/** The parts of a draft that put it in a file, and tell it from its rule's other results there. */
export const codeFinding = ({ path, line, column, snippet, message }: CodePlace) =>
  ({
    scope: 'code',
    url: path && toFilePath(path),
    line,
    anchor: snippet && anchorOfText(snippet),
    order: { column, message },
    evidence: snippet,
  }) satisfies Partial<Draft>;
