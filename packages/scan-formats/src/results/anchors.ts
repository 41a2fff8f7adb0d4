import { hash } from 'node:crypto';
import { compareTexts, maskSecrets } from '@sortie/domain';
import { Backlog } from './backlog.js';
import type { Draft } from './draft.js';

const MAX_ANCHOR_LENGTH = 200;

const shortHash = (text: string): string => hash('sha256', text).slice(0, 32);

/** Indentation does not change it. It is masked first, because a short password can be guessed from its hash. */
export const anchorOfText = (text: string): string =>
  shortHash(maskSecrets(text).replace(/\s+/g, ' ').trim());

/** A hash, where cutting could make two anchors one, or masking again could change it. */
export const fitAnchor = (anchor: string): string =>
  anchor.length > MAX_ANCHOR_LENGTH || maskSecrets(anchor) !== anchor ? anchorOfText(anchor) : anchor;

interface Entry {
  group: string;
  /** Sorts as text by line, then column, then message. */
  sortKey: string;
  rank: number;
}

/** Numbers the results that would otherwise be one finding, by where they are and not by when they came. */
export class Ranking {
  readonly #drafts = new Backlog<Draft>();
  readonly #entries: Entry[] = [];

  add(draft: Draft): void {
    const { tool, ruleId, title, url, line = '', order } = draft;
    const anchor = draft.anchor && fitAnchor(draft.anchor);
    const { column = '', message = '' } = order ?? {};
    this.#drafts.add({ ...draft, anchor });
    this.#entries.push({
      group: shortHash(JSON.stringify([tool, ruleId ?? title, url, anchor])),
      sortKey: [sortable(line), sortable(column), shortHash(message)].join(''),
      rank: 1,
    });
  }

  /** The first of a group keeps its anchor, so that it stays the same finding when a second turns up. */
  *drain(): Generator<Draft> {
    let previous: Entry | undefined;
    for (const entry of this.#entries.toSorted(inOrder)) {
      if (previous?.group === entry.group)
        entry.rank = previous.rank + Number(previous.sortKey !== entry.sortKey);
      previous = entry;
    }

    let index = 0;
    for (const draft of this.#drafts.drain()) {
      const rank = this.#entries[index++]?.rank ?? 1;
      yield rank === 1 && draft.anchor ? draft : { ...draft, anchor: `${draft.anchor ?? ''}#${rank}` };
    }
  }
}

const inOrder = (a: Entry, b: Entry) => compareTexts(a.group, b.group) || compareTexts(a.sortKey, b.sortKey);

const sortable = (number: string): string => number.slice(0, 10).padStart(10, '0');
