import { ENDS_SESSION, wordsOf } from '@sortie/engine-kit';
import { DESTROYING_ICON, NEUTRAL, SHOWING_ICON } from '../actions/button-words.js';
import { isMarkedAsAction } from '../crawl/references.js';
import { actionOfLabel, mayActWhenPressed, mayHoldCommand } from '../state-changing.js';
import type { Control } from './in-page/screen.js';
import { isClientRoute, shapeOfView } from './view-urls.js';

/** How a button is styled that the user should think twice about. */
const DANGEROUS = /\b(danger|destructive)\b/;
/** The marks of a control that opens a menu or a panel. */
const OPENING_ATTRIBUTES = ['aria-expanded', 'aria-haspopup', 'data-toggle', 'data-bs-toggle'];
/** A page's number, or an arrow. */
const PAGING_LABEL = /^[\d\s<>«»‹›←→…☰⋮]+$/;
const OTHER_ALPHABET = /(?!\p{Script=Latin})\p{L}/u;

/** `avoid`: it is never pressed. `hold`: it is, but what it would send is only recorded. */
export type Treatment = 'avoid' | 'hold' | 'press';

export function treatmentOf(control: Control): Treatment {
  const { labels, hints, attributes, isInPasswordForm } = control;
  const named = wordsOf(hints);
  const isAction =
    labels.some(actionOfLabel) ||
    isMarkedAsAction({ attributes: new Map(Object.entries(attributes)) }) ||
    ENDS_SESSION.test(named) ||
    DESTROYING_ICON.test(named);
  if (isAction || isInPasswordForm) return 'avoid';
  if (destinationOf(control) || attributes.role === 'tab') return 'press';
  const mayAct = labels.some(mayActWhenPressed) || control.isInAlertDialog || DANGEROUS.test(named);
  return !mayAct && seemsToRead(control) ? 'press' : 'hold';
}

/** Words that the scan cannot read, and icons that it does not know, may mean anything. */
function seemsToRead(control: Control): boolean {
  const { labels, hints, attributes, language } = control;
  if (control.isSearch || OPENING_ATTRIBUTES.some((name) => name in attributes)) return true;
  const worded = labels.filter((label) => /\p{L}/u.test(label));
  if (worded.length === 0) {
    const isPaging = labels.length > 0 && labels.every((label) => PAGING_LABEL.test(label));
    return (isPaging || SHOWING_ICON.test(wordsOf(hints))) && !mayHoldCommand(hints);
  }
  // A bare "OK" or "Submit" ends a dialog or sends a text, unless it stands by a search or a filter.
  if (worded.some((label) => NEUTRAL.test(label.toLowerCase()))) return control.isBesideSearch;
  return /^(en\b|$)/i.test(language) && !worded.some((label) => OTHER_ALPHABET.test(label));
}

/** Where a link says that it leads. One that works only by a script says nothing. */
export function destinationOf({ href, attributes }: Control): URL | undefined {
  const url = URL.parse(href ?? '');
  if (!url || url.protocol === 'javascript:') return undefined;
  return /^\s*(#|$)/.test(attributes.href ?? '') && !isClientRoute(url) ? undefined : url;
}

/** Shared by the controls that do the same, such as the buttons of a table's rows, or a menu on each page. */
export function keyOfControl(control: Control): string {
  const { kind, labels, hints, attributes } = control;
  const destination = destinationOf(control);
  if (destination) return shapeOfView(destination);
  return [kind, labels[0] ?? hints, attributes.id, attributes.name].join(' ').replace(/\w*\d\w*/g, '');
}
