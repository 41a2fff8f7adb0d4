import { ENDS_SESSION, wordsOf } from '@sortie/engine-kit';
import { isMarkedAsAction } from '../crawl/references.js';
import { actionOfLabel, mayActWhenPressed, mayHoldCommand } from '../state-changing.js';
import type { Control } from './in-page/screen.js';
import { isClientRoute, shapeOfView } from './view-urls.js';

/** What an icon without words is called in code, if it destroys something. */
const DESTROYS = /\b(delete|remove|destroy|trash)\b/;

/** `avoid`: it is never pressed. `hold`: it is, but what it would send is only recorded. */
export type Treatment = 'avoid' | 'hold' | 'press';

export function treatmentOf(control: Control): Treatment {
  const { labels, hints, attributes, isInPasswordForm } = control;
  const named = wordsOf(hints);
  const isAction =
    labels.some(actionOfLabel) ||
    isMarkedAsAction({ attributes: new Map(Object.entries(attributes)) }) ||
    ENDS_SESSION.test(named) ||
    DESTROYS.test(named);
  if (isAction || isInPasswordForm) return 'avoid';
  if (destinationOf(control) || attributes.role === 'tab') return 'press';
  const hasWords = labels.some((label) => /\p{L}/u.test(label));
  return (hasWords ? labels.some(mayActWhenPressed) : mayHoldCommand(hints)) ? 'hold' : 'press';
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
