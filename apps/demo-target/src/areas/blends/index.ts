import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { escapeHtml, page } from '../../layout.js';
import { redirect, type Reply, type Routes, type Visit } from '../../route.js';
import type { Area } from '../area.js';
import { breaksQuery, echoedBy, LEAFLETS, readFile, render, SQL_ERROR } from './imitations.js';

const MAX_REVIEWS = 500;
const MAX_REVIEW_LENGTH = 500;

const BLENDS = new Map([['smoky', 'Lapsang with a little Assam.']]);

const fieldOf = ({ body }: Visit, name: string): string => new URLSearchParams(body).get(name) ?? '';

const form = (action: string, fields: string): string =>
  `<form method="post" action="${action}">${fields}</form>`;

const READS: Routes = {
  '/blends/': () =>
    page(
      'The blending room',
      `<p><a href="/blends/recipe?name=smoky">Our smoky blend</a></p>
      <p><a href="/blends/leaflet?file=steeping.txt">How to steep it</a></p>
      <p><a href="/blends/reviews">What people say</a></p>
      ${form('/blends/label', '<input name="title" aria-label="Title"> <button>Preview the label</button>')}
      ${form('/blends/shelf', '<input name="batch" aria-label="Batch"> <button>Find the batch</button>')}`,
    ),

  '/blends/recipe': ({ url, has }) => {
    const name = url.searchParams.get('name') ?? '';
    if (has('sql-injection') && breaksQuery(name))
      return page('Recipe', `<pre>${escapeHtml(SQL_ERROR)}</pre>`, 500);
    return page('Recipe', `<p>${BLENDS.get(name) ?? 'We have no such blend.'}</p>`);
  },

  '/blends/leaflet': ({ url, has }) => {
    const path = posix.resolve(LEAFLETS, url.searchParams.get('file') ?? '');
    const text = has('path-traversal') || path.startsWith(`${LEAFLETS}/`) ? readFile(path) : undefined;
    return page('Leaflet', `<pre>${escapeHtml(text ?? 'We have no such leaflet.')}</pre>`);
  },
};

const LOOKUPS: Routes = {
  '/blends/label': (visit) => {
    const title = fieldOf(visit, 'title');
    const text = visit.has('template-injection') ? render(title) : title;
    return page('Your label', `<p>${visit.has('reflected-xss') ? text : escapeHtml(text)}</p>`);
  },

  '/blends/shelf': (visit) => {
    const batch = fieldOf(visit, 'batch');
    const output = visit.has('command-injection') ? echoedBy(batch) : undefined;
    return page('On the shelf', `<pre>${escapeHtml(output ?? `Nothing is left of ${batch}`)}</pre>`);
  },
};

/** The form's token works once, and its second button must never be pressed by a scan. */
function openReviews(): (visit: Visit) => Reply {
  let reviews = ['Like a bonfire, in a good way.'];
  let token: string | undefined;

  return (visit) => {
    if (visit.method === 'POST') {
      if (fieldOf(visit, 'csrf') !== token) return page('Forbidden', '<p>The form has expired.</p>', 403);
      token = undefined;
      const review = fieldOf(visit, 'review').slice(0, MAX_REVIEW_LENGTH);
      reviews = fieldOf(visit, 'clear') ? [] : [...reviews, review].slice(-MAX_REVIEWS);
      return redirect('/blends/reviews');
    }
    token = randomUUID();
    const fields = `<input type="hidden" name="csrf" value="${token}">
      <textarea name="review" aria-label="Review"></textarea>
      <button>Add the review</button> <button name="clear" value="all">Clear all reviews</button>`;
    const items = reviews.map(
      (review) => `<li>${visit.has('stored-xss') ? review : escapeHtml(review)}</li>`,
    );
    return page('What people say', `${form('/blends/reviews', fields)}<ul>${items.join('')}</ul>`);
  };
}

/** The weaknesses that only active testing finds. */
export const blends: Area = {
  title: 'The blending room',
  open() {
    const reviews = openReviews();
    return (visit) => {
      const path = visit.url.pathname;
      if (path === '/blends/reviews') return reviews(visit);
      return (visit.method === 'POST' ? LOOKUPS : READS)[path]?.(visit);
    };
  },
};
