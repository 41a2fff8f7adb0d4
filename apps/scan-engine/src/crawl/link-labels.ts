import { ENDS_SESSION, type Tag, wordsOf } from '@sortie/engine-kit';
import { DESTROYING_ICON } from '../actions/button-words.js';
import type { Page } from '../http/page.js';
import { embeddedDocumentsOf } from '../markup/embedded-documents.js';
import { type Form, type Html, isSubmitButton, labelsOf } from '../markup/html.js';
import type { Scope } from '../scope.js';
import { type Action, actionOfLabel, endsSession, isConsent } from '../state-changing.js';
import { resolveUrl } from '../urls.js';
import { submissionOf } from './form-submission.js';

// These bound the memory and the work that a site can cause.
const MAX_LABELLED = 50_000;
const MAX_TAGS_IN_LINK = 20;
const MAX_FORMS = 100;

const ICON_ATTRIBUTES = ['id', 'class', 'data-icon', 'src'];

/** The URLs whose links say that they act. Such a URL is left alone wherever else it turns up. */
export class LinkLabels {
  readonly #actions = new Map<string, Action>();
  readonly #requested = new Set<string>();

  constructor(
    private readonly scope: Scope,
    private readonly isSignedIn: boolean,
  ) {}

  read(page: Page): void {
    const { url, html } = page;
    this.#requested.add(url.href);
    const documents = html ? [html, ...embeddedDocumentsOf(page)] : [];
    for (const [to, action] of documents.flatMap((document) => [...actionsIn(document)])) {
      // Such a link works by a script, or is a "Cancel" that leads back.
      const isHarmless =
        to.href === url.href ||
        (action === 'changes-data' && (!this.isSignedIn || this.#requested.has(to.href)));
      const isKnownLogout = this.#actions.get(to.href) === 'ends-session';
      if (!isHarmless && !isKnownLogout && this.#actions.size < MAX_LABELLED)
        this.#actions.set(to.href, action);
    }
  }

  /** A seed counts as safe, unless it is a logout, which would end the session. */
  actionAt(url: URL): Action | undefined {
    const { start, root, seeds } = this.scope;
    if (url.href === start.href) return undefined;
    const action = this.#actions.get(url.href);
    if (!seeds.some(({ href }) => href === url.href)) return action;
    const isLogout = action === 'ends-session' || endsSession(url.href.slice(root.href.length));
    return this.isSignedIn && isLogout ? 'ends-session' : undefined;
  }
}

function* actionsIn({ tags, forms, base }: Html): Generator<[URL, Action]> {
  for (const [index, tag] of tags.entries()) {
    const href = tag.name === 'a' ? tag.attributes.get('href') : undefined;
    if (!href || href.startsWith('#')) continue;
    const action = actionOfTags(untilLinkEnds(tags.slice(index, index + MAX_TAGS_IN_LINK)));
    const url = action && resolveUrl(href, base);
    if (url) yield [url, action];
  }
  for (const form of forms.slice(0, MAX_FORMS)) {
    const action = actionOfForm(form);
    const url = action && submissionOf(form);
    if (url) yield [url, action];
  }
}

function untilLinkEnds(tags: Tag[]): Tag[] {
  const end = tags.findIndex(({ name }, index) => index > 0 && (name === '/a' || name === 'a'));
  return end === -1 ? tags : tags.slice(0, end);
}

/** An icon's name may be written as text before the label, or be all that there is. */
function actionOfTags(tags: Tag[]): Action | undefined {
  const labels = [tags.map(({ text }) => text).join(' '), ...tags.flatMap(labelsOf)];
  if (!labels.some((label) => /\p{L}/u.test(label))) return actionOfIcon(tags);
  return labels.map(actionOfLabel).find(Boolean) ?? (labels.some(isConsent) ? 'changes-data' : undefined);
}

function actionOfIcon(tags: Tag[]): Action | undefined {
  const names = tags.flatMap(({ attributes }) =>
    ICON_ATTRIBUTES.flatMap((name) => attributes.get(name) ?? []),
  );
  const words = wordsOf(names.join(' '));
  if (ENDS_SESSION.test(words)) return 'ends-session';
  return DESTROYING_ICON.test(words) ? 'changes-data' : undefined;
}

/** By its first submit button, which is the one that Enter presses. */
function actionOfForm({ fields }: Form): Action | undefined {
  const button = fields.find(isSubmitButton);
  return button && (actionOfLabel(button.attributes.get('value') ?? '') ?? actionOfTags([button]));
}
