import { expect, test } from '@jest/globals';
import { pageAt } from '../test-support/pages.js';
import { linksOf } from './links.js';

const found = (body, headers, path = '/docs/') => {
  const page = pageAt(`https://app.example${path}`, body, headers);
  return linksOf(page, page.url).map(({ url, source }) => `${source} ${url.pathname}${url.search}`);
};

test.each([
  ['<img srcset="/a,b 1x,c, /d 200w">', ['link /a,b', 'link /docs/c', 'link /d']],
  [
    '<video poster="/a" src="/b"></video><object data="/c"></object><p data="/d">',
    ['link /a', 'link /b', 'link /c'],
  ],
  ['<iframe srcdoc="&lt;a href=/a&gt;"></iframe>', ['link /a']],
  [`<iframe src="data:text/html;base64,${btoa('<a href="/a">')}"></iframe>`, ['link /a']],
  ['<form><button formaction="/a">Go</button></form>', ['form /a']],
  [
    `<style>@import "/a"; p { background: url('/b') }</style><p style="cursor: url(c)">`,
    ['style /a', 'style /b', 'style /docs/c'],
  ],
  ['<!-- <a href="/a">Old</a> --><!-- see /b, or not -->', ['comment /a', 'comment /b']],
  ['<meta name="config" content="/a"><p>At https://app.example/b?c=1.</p>', ['text /a', 'text /b?c=1']],
  ['<p>https://app.example/users/{id} and/or /a</p>', []],
  ['<p>Call https://app.example/jobs/run</p><!-- <a href="/mail/send"> -->', []],
  ['<a href="/a" data-method="post">Go</a>', []],
  ['<a href="/a" onclick="return confirm(1)">Go</a><a href="/b" data-turbo-confirm>Go</a>', []],
  [
    `<script>$.post('/vote/7'); fetch('/a?do=save', { method: 'PUT' }); $.post('/notes'); go('/new/edit')</script>`,
    ['script /notes', 'script /new/edit'],
  ],
])('finds in %s: %j', (markup, links) => {
  expect(found(markup)).toEqual(links);
});

test('reads headers, stylesheets, manifests and the comments of scripts', () => {
  expect(found('', { link: '</a>; rel=next, <b>; rel=last', 'content-location': '/c' })).toEqual([
    'header /a',
    'header /docs/b',
    'header /c',
  ]);
  expect(found('a{src:url(../b)}', { 'content-type': 'text/css' })).toEqual(['style /b']);
  expect(found('{"start_url": "\\/a"}', { 'content-type': 'application/json' }, '/app.webmanifest')).toEqual([
    'manifest /a',
  ]);
  expect(found('// https://app.example/a', { 'content-type': 'text/javascript' })).toEqual(['script /a']);
});
