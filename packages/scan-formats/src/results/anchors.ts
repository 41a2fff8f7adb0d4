import { hash } from 'node:crypto';
import { compareTexts, maskSecrets } from '@sortie/domain';
import { Backlog } from './backlog.js';
import type { Draft, DraftIdentity } from './draft.js';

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

/** The ranks of identities, in the order in which they were added. */
class Ranks {
  readonly #entries: Entry[] = [];

  /** Gives it back without the message, which would be kept for nothing. */
  add<Parts extends DraftIdentity>(parts: Parts, line = ''): Parts {
    if (!parts.order) return parts;
    const { tool, ruleId, title, url, order } = parts;
    const anchor = parts.anchor && fitAnchor(parts.anchor);
    this.#entries.push({
      group: shortHash(JSON.stringify([tool, ruleId ?? title, url, anchor, order.commit])),
      sortKey: [sortable(line), sortable(order.column ?? ''), shortHash(order.message ?? '')].join(''),
      rank: 1,
    });
    return { ...parts, anchor, order: {} };
  }

  /** Gives a function to call on each in turn. The first of a group keeps its anchor. */
  numbering() {
    let previous: Entry | undefined;
    for (const entry of this.#entries.toSorted(inOrder)) {
      if (previous?.group === entry.group)
        entry.rank = previous.rank + Number(previous.sortKey !== entry.sortKey);
      previous = entry;
    }

    let index = 0;
    return <Parts extends DraftIdentity>(parts: Parts): Parts => {
      if (!parts.order) return parts;
      const rank = this.#entries[index++]?.rank ?? 1;
      return rank === 1 && parts.anchor ? parts : { ...parts, anchor: `${parts.anchor ?? ''}#${rank}` };
    };
  }
}

/**
 * Numbers the results that would otherwise be one finding, by where they are and not by when they came. The number only
 * keeps them apart: the findings service matches them to its own by what they say.
 */
export class Ranking {
  readonly #drafts = new Backlog<Draft>();
  readonly #current = new Ranks();
  readonly #former = new Ranks();

  add(draft: Draft): void {
    const formerly = draft.formerly && this.#former.add(draft.formerly, draft.line);
    this.#drafts.add({ ...this.#current.add(draft, draft.line), formerly });
  }

  *drain(): Generator<Draft> {
    const [number, numberFormer] = [this.#current.numbering(), this.#former.numbering()];
    for (const draft of this.#drafts.drain()) {
      draft.formerly &&= numberFormer(draft.formerly);
      yield number(draft);
    }
  }
}

const inOrder = (a: Entry, b: Entry) => compareTexts(a.group, b.group) || compareTexts(a.sortKey, b.sortKey);

const sortable = (number: string): string => number.slice(0, 10).padStart(10, '0');
