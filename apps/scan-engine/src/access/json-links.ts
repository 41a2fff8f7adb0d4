import { namesChange } from '@sortie/engine-kit';
import { mayHoldCommand } from '../state-changing.js';
import { resolveUrl } from '../urls.js';
import { labelOf } from './fields.js';

// These bound the work that one reply can cause.
const MAX_CHILDREN = 500;
const MAX_DEPTH = 6;

const REFERENCE = /^(\/|https?:\/\/)[^\s{}]+$/;

/** The links of an API's reply. It may give its actions as links too, so any that could be one is left out. */
export function linksInJson(node: unknown, base: URL, depth = 0): URL[] {
  if (typeof node === 'string') {
    const url = REFERENCE.test(node) ? resolveUrl(node, base) : undefined;
    return url && !mayHoldCommand(url.pathname + url.search) ? [url] : [];
  }
  if (typeof node !== 'object' || node === null || depth === MAX_DEPTH || isAction(node)) return [];
  return Object.entries(node)
    .slice(0, MAX_CHILDREN)
    .flatMap(([key, child]) => (namesChange(labelOf(key)) ? [] : linksInJson(child, base, depth + 1)));
}

const isAction = ({ rel, method }: { rel?: unknown; method?: unknown }): boolean =>
  (typeof rel === 'string' && namesChange(labelOf(rel))) ||
  (typeof method === 'string' && /^(post|put|patch|delete)$/i.test(method));
