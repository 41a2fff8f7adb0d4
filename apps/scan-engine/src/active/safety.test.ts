import { expect, test } from '@jest/globals';
import { escapeMarkup } from '@sortie/domain';
import { ACTIVE, activeFindingsOf, form, matchesInSql, page, startApp } from '../test-support/active.js';
import { scan } from '../test-support/engine.js';
import { memoryOf, verdictOf } from '../test-support/known-findings.js';
import { json } from '../test-support/weak-apps.js';

const SQL_ERROR = 'You have an error in your SQL syntax';

const item = (isFound) => page('Item', isFound ? '<p>A tin of sencha</p>' : '<p>Nothing like that</p>');
const breaks = (value) => matchesInSql(value, '') === undefined;

async function injectionIn(app) {
  const { findings, apps } = memoryOf(await scan(app.url, ACTIVE));
  const known = findings.find(({ ruleId }) => ruleId === 'sql-injection');
  return async () =>
    verdictOf(await scan(app.url, { ...ACTIVE, findings: [known], apps, isRetest: true }), known);
}

test('a word that MySQL reads gets no condition, however deep it stands, and only a search gets no word', async () => {
  const values = [];
  const tags = ['mysql', 'strips', 'phrases'].map((path) => `<a href="/${path}?tag=green">Go</a>`).join('');
  const app = await startApp(`${tags}<form action="/mysql"><input name="shelf"></form>`, {
    // `IN (lower('VALUE'))`, where strings that stand side by side are one.
    '/mysql': ({ url, field }) => {
      values.push(...url.searchParams.values());
      return item(field('tag').replace(/' +'/g, '') === 'green');
    },
    '/strips': ({ field }) => item(field('tag').replace(/[' ]/g, '') === 'green'),
    '/phrases': ({ field }) =>
      /""|^[^"]*"[^"]*$/.test(field('tag'))
        ? page('Item', 'Bad phrase', 400)
        : item(/\bgreen\b/.test(field('tag'))),
  });
  const result = await scan(app.url, ACTIVE);

  expect(values.filter((value) => value === '' || /^green'.* AND /.test(value))).toEqual([]);
  expect(activeFindingsOf(result)).toEqual(['sql-injection GET /mysql tag']);
});

test('a GET form is judged by its button too', async () => {
  const sent = [];
  const get = (action, button) =>
    `<form action="${action}"><input name="text"><button>${button}</button></form>`;
  const app = await startApp(get('/pager', 'Send') + get('/notes', 'Save'), {
    '/pager': ({ field }) => (sent.push(field('text')), item(true)),
    '/notes': () => item(true),
  });
  const { routes } = await scan(app.url, ACTIVE);

  expect(sent.filter((value) => /echo|\{\{|release/.test(value))).toEqual([]);
  const listed = routes.filter(({ outcome }) => outcome !== 'reached');
  expect(listed.map(({ outcome, url }) => `${outcome} ${new URL(url).pathname}`)).toEqual(
    expect.arrayContaining(['skipped /pager', 'written /notes']),
  );
});

test("a finding does not quote a form's own value", async () => {
  const app = await startApp(form('/check', '<input type="hidden" name="who" value="Lovelace">', 'Search'), {
    '/check': ({ field }) => (breaks(field('who')) ? page('Error', SQL_ERROR, 500) : item(true)),
  });
  const result = await scan(app.url, ACTIVE);

  expect(activeFindingsOf(result)).toEqual(['sql-injection POST /check who']);
  expect(result.stdout).not.toContain('Lovelace');
});

test("a retest puts no record's values into another, and takes no other form for the finding's", async () => {
  const edit = (action, title, more = '', button = 'Save') =>
    form(action, `<input name="title" value="${title}">${more}`, button);
  let forms = edit('/notes/7?kind=tea', 'Seven');
  let isWeak = true;
  const app = await startApp(() => forms, {
    '*': ({ url, field }) => {
      if (!url.pathname.startsWith('/notes/')) return undefined;
      return isWeak && breaks(field('title')) ? page('Error', SQL_ERROR, 500) : json({ saved: true });
    },
  });
  const retest = await injectionIn(app);
  isWeak = false;
  app.posts.length = 0;

  forms = edit('/notes/9?kind=tea', 'Nine');
  expect(await retest()).toBe('fixed');
  expect(new Set(app.posts.map(({ path }) => path))).toEqual(new Set(['/notes/9']));

  forms = edit('/notes/7?kind=cup', 'Seven');
  expect(await retest()).toBe('inconclusive');
  forms =
    edit('/notes/7?kind=tea', 'Seven', '<input name="phone">') + edit('/notes/7?kind=tea', '', '', 'Add');
  expect(await retest()).toBe('inconclusive');
});

test('a request that the app turned down covers nothing', async () => {
  const fields = '<input name="title"><input name="day">';
  const echo = (field) => escapeMarkup(field('title') + field('day'));
  const routes = {
    '/taken': ({ field }) => page('Note', `Thank you for ${echo(field)}`),
    '/in-words': ({ field }) => page('Note', `The day is not valid for ${echo(field)}`),
    '/in-red': ({ field }) => page('Note', `<p class="field-error">Ungültig: ${echo(field)}</p>`),
    '/in-json': () => json({ errors: [{ message: 'No such day' }] }),
    '/no-record': () => page('Not found', '<p>There is no such page.</p>', 404),
    '/silently': () => page('Note', 'Write a note'),
  };
  const forms = Object.keys(routes).map((path) => form(path, fields, 'Save'));
  const app = await startApp(`${forms.join('')}<form action="/report">${fields}</form>`, {
    ...routes,
    '/report': () => page('Report', 'Give a day', 400),
  });
  const result = await scan(app.url, ACTIVE);

  expect(activeFindingsOf(result)).toEqual([]);
  const covered = result.coverage.filter(({ rules }) =>
    rules.some(({ ruleId }) => ruleId === 'sql-injection'),
  );
  const paths = covered.flatMap(({ urls }) => urls.map((url) => new URL(url).pathname));
  expect([...Object.keys(routes), '/report'].filter((path) => paths.includes(path))).toEqual(['/taken']);
});
