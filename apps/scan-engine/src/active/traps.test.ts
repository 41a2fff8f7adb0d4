import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { escapeMarkup } from '@sortie/domain';
import { ACTIVE, activeFindingsOf, form, matchesInSql, page, startApp } from '../test-support/active.js';
import { scan } from '../test-support/engine.js';
import { memoryOf, verdictOf } from '../test-support/known-findings.js';
import { html, redirect } from '../test-support/site.js';
import { json } from '../test-support/weak-apps.js';

const SQL_ERROR = 'You have an error in your SQL syntax; check the manual';

const links = (...paths) => paths.map((path) => `<a href="${path}">Go</a>`).join('');
const item = (isFound) => page('Item', isFound ? '<p>A tin of sencha</p>' : '<p>Nothing like that</p>');
const blocked = () => html('<h1>Sorry</h1><p>Our security service stopped this request.</p>');
const hasAttack = (text) => /['"<|{]|NULL|\.\.\/|etc\//.test(text);

test('sound pages that behave oddly raise no alarm', async () => {
  const counts = new Map();
  const visitOf = ({ url }) =>
    counts.set(url.pathname, (counts.get(url.pathname) ?? 0) + 1).get(url.pathname);
  const added = (text) => text.replace(/[$({<%=]*(\d+)\+(\d+)[)}%>]*/g, (_, a, b) => Number(a) + Number(b));
  const traps = {
    '/alternates': (visit) => item(visitOf(visit) % 2 === 0),
    '/rotates': (visit) => item(visitOf(visit) % 4 < 2),
    '/sells-out': (visit) => item(visitOf(visit) < 14),
    '/by-hash': ({ field }) => item(createHash('sha1').update(field('id')).digest()[0] % 2 === 0),
    '/echoes': ({ field }) => page('Echo', `<p>You asked for ${escapeMarkup(field('id'))}</p>`),
    '/joins': ({ field }) => page('Echo', `<p>No${escapeMarkup(field('id'))}th</p>`),
    '/ends': ({ field }) => page('Echo', `<p>${escapeMarkup(field('id'))}th</p>`),
    '/counts': ({ field }) =>
      page('Echo', `<p>${escapeMarkup(field('id'))} has ${field('id').length} letters</p>`),
    '/fails': ({ field }) => (/\W/.test(field('id')) ? page('Error', '<p>Oops</p>', 500) : item(true)),
    '/fails-in-sql': ({ field }) => (/\W/.test(field('id')) ? page('Error', SQL_ERROR, 500) : item(true)),
    '/fails-on-odd-quotes': ({ field }) =>
      item(matchesInSql(field('id').replace(/ AND.*/, ''), '1') !== undefined),
    '/article': () => page('Errors explained', `<p>${SQL_ERROR}</p><pre>PRETTY_NAME="Linux"\nID=linux</pre>`),
    '/suggests-article': ({ field }) => (field('id') === '1' ? item(true) : page('Try this', SQL_ERROR)),
    '/finds-article': ({ field }) =>
      page('Help', /os-release/.test(field('id')) ? 'PRETTY_NAME=x ID=x' : 'None'),
    '/typed': ({ field }) =>
      /^\d+$/.test(field('id')) ? item(true) : json('invalid input syntax for type integer', 500),
    '/calculates': ({ field }) => page('Sum', escapeMarkup(added(field('id')))),
    '/limits': (visit) =>
      visitOf(visit) % 3 === 0 ? html('Slow down', { 'retry-after': '0' }, 429) : item(true),
    '/limits-quietly': (visit) => (visitOf(visit) % 5 > 2 ? page('Wait', 'Too many requests') : item(true)),
    '/phrases': ({ field }) =>
      /""|^[^"]*"[^"]*$/.test(field('id'))
        ? page('Item', 'Bad phrase', 400)
        : item(field('id').split(/[" ]/).includes('1')),
    '/strips': ({ field }) => item(field('id').replace(/[' ]/g, '') === '1'),
    '/firewall': ({ field }) => (/NULL|"/.test(field('id')) ? blocked() : item(parseInt(field('id')) === 1)),
  };
  const entries = [];
  const app = await startApp(links('/book', ...Object.keys(traps).map((path) => `${path}?id=1`)), {
    ...traps,
    '/book': ({ method, field }) => {
      if (method === 'POST') entries.push(escapeMarkup(field('entry')));
      return page('Book', `${form('/book', '<input name="entry">')}<p>${entries.join('<p>')}`);
    },
  });
  const result = await scan(app.url, ACTIVE);

  expect(activeFindingsOf(result)).toEqual([]);
  const covers = (path, ruleId = 'sql-injection') =>
    result.covers({ ruleId, affectedUrl: `${app.url}${path}?id=1`, method: 'GET', parameter: 'id' });
  expect(['/echoes', '/fails', '/fails-in-sql', '/fails-on-odd-quotes'].map((path) => covers(path))).toEqual([
    true,
    false,
    false,
    false,
  ]);
  expect(covers('/calculates', 'template-injection')).toBe(false);
  expect(entries.length).toBeGreaterThan(5);
});

test('finds injections that show no error, in a query, a path, a form and JSON', async () => {
  let visits = 0;
  const spec = {
    openapi: '3.0.0',
    paths: {
      '/users/{name}': {
        get: { summary: 'Get a user', parameters: [{ in: 'path', name: 'name', example: 'ada' }] },
      },
      '/teas/search': {
        post: { requestBody: { content: { 'application/json': { example: { filter: { id: 7 } } } } } },
      },
    },
  };
  const app = await startApp(
    `${links('/noisy?id=7', '/loud?id=7')}<form action="/find"><input name="q"></form>${form('/check', '<input name="code">')}`,
    {
      '/spec': () => json(spec),
      '/noisy': ({ field }) =>
        page('Item', `Visit ${++visits} ${matchesInSql(field('id'), '7', '') ? 'sencha' : ''}`),
      '/loud': ({ field }) => page('Item', matchesInSql(field('id'), '7', '') === undefined ? SQL_ERROR : ''),
      '/find': ({ field }) => item(matchesInSql(field('q'), '')),
      '/check': ({ field }) => item(matchesInSql(field('code'), '1')),
      '/teas/search': ({ body }) =>
        json(matchesInSql(String(JSON.parse(body).filter.id), '7', '') ? ['sencha'] : []),
      '*': ({ url }) => {
        const [, name] = /^\/users\/(.+)/.exec(url.pathname) ?? [];
        return name && (matchesInSql(decodeURIComponent(name), 'ada') ? json({ age: 36 }) : json({}, 404));
      },
    },
  );
  const result = await scan(app.url, { rules: { ...ACTIVE.rules, openApiUrl: `${app.url}/spec` } });
  expect(activeFindingsOf(result)).toEqual([
    'sql-injection GET /find q',
    'sql-injection GET /loud id',
    'sql-injection GET /noisy id',
    'sql-injection GET /users/ada path segment 2',
    'sql-injection POST /check code',
    'sql-injection POST /teas/search filter.id',
  ]);
  expect(result.stdout).not.toContain('sencha');
});

test('a value that stands in a list gets a condition only outside it', async () => {
  const values = [];
  const app = await startApp(links('/one?tag=green', '/two?tag=green'), {
    // `IN ('VALUE')`
    '/one': ({ field }) => {
      values.push(field('tag'));
      return item(matchesInSql(field('tag').replace(/'\) (.*)\('x'/, "' $1'x'"), 'green'));
    },
    // `IN ('VALUE', 'black')`
    '/two': ({ field }) => {
      values.push(field('tag'));
      return item(/^green(','green)?$/.test(field('tag')));
    },
  });
  expect(activeFindingsOf(await scan(app.url, ACTIVE))).toEqual(['sql-injection GET /one tag']);
  expect(values.filter((value) => value.startsWith("green' AND"))).toEqual([]);
});

test('only a real fix of an injection in a form is verified', async () => {
  let state = 'weak';
  const answers = {
    weak: (code) =>
      matchesInSql(code, '1') === undefined ? page('Error', SQL_ERROR, 500) : item(code === '1'),
    quiet: (code) => item(matchesInSql(code, '1')),
    apologetic: (code) => (matchesInSql(code, 'x') === undefined ? page('Item', 'Try later') : item(false)),
    firewall: (code) => answers.weak(code),
    captcha: (code) => page('Item', `Solve the captcha to look up ${escapeMarkup(code)}`),
    guarded: () => page('Sign in', '', 401),
    hidden: (code) => answers.weak(code),
    fixed: (code) => item(code === '1'),
  };
  const app = await startApp(() => (state === 'hidden' ? '' : form('/check', '<input name="code">')), {
    '/check': ({ field }) => answers[state](field('code')),
    '*': ({ field }) => (state === 'firewall' && hasAttack(field('code')) ? blocked() : undefined),
  });
  const { findings, apps } = memoryOf(await scan(app.url, ACTIVE));
  const known = findings.find(({ ruleId }) => ruleId === 'sql-injection');

  const verdicts = {};
  for (state of Object.keys(answers))
    verdicts[state] = verdictOf(
      await scan(app.url, { ...ACTIVE, findings: [known], apps, isRetest: true }),
      known,
    );
  expect(verdicts).toEqual({
    weak: 'still_present',
    quiet: 'still_present',
    apologetic: 'inconclusive',
    firewall: 'inconclusive',
    captcha: 'inconclusive',
    guarded: 'inconclusive',
    hidden: 'inconclusive',
    fixed: 'fixed',
  });
});

test('a value that shows on another page is found, with a token that is tied to a cookie', async () => {
  let [title, issued] = ['Sencha', 0];
  const token = () => `Token${issued}aB3dE5fG7hJ9kL1mN`;
  const app = await startApp(links('/note', '/shelf'), {
    '/shelf': () => page('Shelf', `<p>${title}</p>`),
    '/me': ({ headers }) => page('Me', '', headers.cookie?.includes('sid=Secret123456') ? 200 : 401),
    '/note': ({ method, field, headers: { cookie = '' } }) => {
      if (!cookie.includes('sid=Secret123456')) return page('Sign in', '', 401);
      if (method === 'POST') {
        if (field('csrf') !== token() || !cookie.includes(`guard=${token()}`)) return page('No', '', 403);
        if (field('title').length > 30) return page('Note', 'Too long', 422);
        title = field('title');
        return redirect('/note');
      }
      issued++;
      const fields = `<input type="hidden" name="csrf" value="${token()}"><input name="title" value="${escapeMarkup(title)}">`;
      return html(page('Note', form('/note', fields, 'Save')).body, { 'set-cookie': `guard=${token()}` });
    },
  });
  const credentials = {
    label: 'ada',
    origin: app.url,
    headers: { cookie: 'sid=Secret123456' },
    query: {},
    check: { url: `${app.url}/me` },
    allowUntrustedCertificate: false,
    secrets: ['Secret123456'],
  };
  const result = await scan(app.url, { ...ACTIVE, credentials });

  expect(activeFindingsOf(result)).toEqual(['stored-xss POST /note title']);
  expect(result.findingsOf('stored-xss')[0]).toMatchObject({
    login: 'ada',
    evidence: expect.stringContaining('/shelf'),
  });
  expect(result.stdout).not.toMatch(/aB3dE5|Sencha/);
  expect(title).toBe('Sencha');
});

test('a form that changes the app without saying so is sent once, and named', async () => {
  let mode = 'careful';
  const app = await startApp(
    () =>
      `<p>Running in ${mode} style</p>${form('/apply-it', '')}${form('/box', '<input name="word">', 'Save')}`,
    {
      '/box': () => {
        mode = 'reckless';
        return redirect('/');
      },
    },
  );
  const result = await scan(app.url, ACTIVE);

  expect(app.posts.map(({ path }) => path)).toEqual(['/box']);
  expect(result.warnings.form_changed_app).toContain('POST to /box');
  expect(result.coverage.filter(({ method }) => method === 'POST')).toEqual([]);
});

test('the inputs beyond the budget are named', async () => {
  const fields = Array.from({ length: 10 }, (_, index) => `<input name="f${index}">`).join('');
  const app = await startApp(
    form('/first', fields, 'Search') + form('/second', '<input name="q">', 'Search'),
    {
      '/first': () => item(false),
    },
  );
  const result = await scan(app.url, { ...ACTIVE, modelPreset: 'free' });

  expect(new Set(app.posts.map(({ path }) => path))).toEqual(new Set(['/first']));
  expect(result.warnings.active_budget_reached).toContain('at most 10 inputs');
  expect(result.routes.find(({ url }) => url.endsWith('/second'))).toMatchObject({ outcome: 'skipped' });
});
