import type { Collector } from '../results/collector.js';
import type { XmlTag } from '../syntax/parse-xml.js';

/** The beginning of a file, from which its format is detected. */
export interface FileHead {
  text: string;
  syntax: 'json' | 'xml' | 'text';
  /** For JSON: the first value, as far as the text goes. */
  json?: unknown;
  /** For XML: the opening tags, the root's first. */
  tags: XmlTag[];
}

export interface Format {
  /** No two formats may claim one file, unless one is a fallback. */
  detect: (head: FileHead) => boolean;
  /** It reads only the files that no other format claims. */
  isFallback?: boolean;
  /** With no results it is `[]`, which only a hint can tell from Nuclei's. */
  isList?: boolean;
  /** Hands each result of the whole text to the collector, which checks and masks it. Throws a `FileError`. */
  read: (text: AsyncIterable<string>, collector: Collector, head: FileHead) => Promise<void>;
}
