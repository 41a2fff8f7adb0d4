import { describe, expect, test } from '@jest/globals';
import { pageAt } from '../test-support/pages.js';
import { secretsInConfiguration } from './configuration.js';
import { debugPageIn, showsPassword, toolbarsIn } from './debug-pages.js';
import { passwordsIn } from './password-fields.js';
import { leaksIn } from './secrets-in-text.js';

/** Tokens are put together here, so that no file looks as if it held one. */
const drawn = (length) => 'q7Lm2Vx9Rk4Zp8Wn3Jd6Hs5B'.repeat(9).slice(0, length);
const pem = (body) => ['-----BEGIN PRIVATE', `KEY-----\\n${body}\\n-----END PRIVATE`, 'KEY-----'].join(' ');

describe('secrets', () => {
  test.each([
    [`a="ghp_${drawn(36)}"`, 'github-token'],
    [`pay(\`sk_live_${drawn(24)}\`)`, 'stripe-secret-key'],
    [`{Authorization:"Bearer sk-proj-${drawn(60)}"}`, 'model-provider-s-key'],
    [`k="${pem(drawn(120))}"`, 'private-key'],
    ['"postgres://shop:oolong77@db.fernleaf.invalid/shop"', 'postgres-url-with-a-password'],
    [`{secretAccessKey:\`${drawn(40)}\`}`, 'secretaccesskey'],
    [`const JWT_SECRET = '${drawn(32)}';`, 'jwt_secret'],
    ['{"smtpPassword": "Oolong-77"}', 'smtppassword'],
  ])('%s is one', (text, anchor) => {
    expect(leaksIn(text).map((leak) => leak.anchor)).toEqual([anchor]);
    expect(JSON.stringify(leaksIn(text))).not.toMatch(/q7Lm|olong/);
  });

  test.each([
    `{apiKey:"AIza${drawn(35)}",key:"pk_live_${drawn(24)}",accessKeyId:"AKIA${drawn(16).toUpperCase()}"}`,
    `{csrfToken:"${drawn(32)}",csrf_token_secret:"${drawn(32)}",sessionId:"${drawn(32)}",token:"${drawn(32)}"}`,
    `{clientSecret:"pi_${drawn(24)}_secret_${drawn(24)}",secretKey:"sk_test_${drawn(24)}"}`,
    `{clientSecret:"YOUR_CLIENT_SECRET_12",apiSecret:"[redacted]",a:"ghp_${'x'.repeat(36)}"}`,
    `{placeholder:"sk_live_${drawn(24)}"}`,
    `{example:{client_secret:"${drawn(32)}"}}`,
    '{adminPassword:"form.admin.pass2",clientSecret:"/api/v2/oauth2/credentials"}',
    '{password:"Password",dbPassword:"Datenbank-Passwort",adminPassword:"Form_adminPassword__3kx9a"}',
    '"postgres://user:password@db.internal/a", "redis://a:b1c2d3@localhost", `mysql://${u}:${p1}@db/a`',
    `"${pem('...')}"`,
  ])('%s holds none', (text) => {
    expect(leaksIn(text)).toEqual([]);
  });
});

test('a secret is found wherever the pieces of a large bundle meet', () => {
  const key = `k="${pem(drawn(120))}";`;
  for (let before = 262_144 - key.length; before <= 262_144; before += 15)
    expect(leaksIn(';'.repeat(before) + key)).toMatchObject([{ anchor: 'private-key' }]);
});

describe('password fields', () => {
  test.each([
    [{ users: [{ email: 'ada@fernleaf.invalid', password: 'pass1' }] }, [false]],
    [{ id: 7, username: 'ada', password: 'kettle' }, [false]],
    [{ id: 7, password_hash: `$2b$12$${drawn(53)}` }, [true]],
    [{ login: 'ada', password: '5e'.repeat(16) }, [true]],
  ])('%j has one', (json, hashed) => {
    expect(passwordsIn(json).fields.map(({ isHashed }) => isHashed)).toEqual(hashed);
  });

  test.each([
    { password: 'Password' },
    {
      list: [
        { id: 1, username: 'Benutzer', password: 'Kennwort' },
        { username: 'nom', password: 'mot de passe' },
      ],
    },
    { email: 'ada@fernleaf.invalid', password: 'wachtwoord' },
    { username: 'string', password: 'string' },
    { email: 'required|email', password: 'required|min:8' },
    { id: 1, username: 'ada', password: '********', pwd: '/home/ada', passwordChangedAt: '2030-01-01' },
    { id: 1, username: 'ada', password: '[redacted]' },
    { id: 1, name: 'Festival', pass: '3-day' },
    { id: 1, pass: '5e'.repeat(16) },
    { example: { id: 1, username: 'ada', password: 'sencha-42' } },
  ])('%j has none', (json) => {
    expect(passwordsIn(json).fields).toEqual([]);
  });

  test('an empty list shows nothing of its records, and no depth is too much', () => {
    expect(passwordsIn({ status: 'ok', users: [] }).isEmpty).toBe(true);
    expect(passwordsIn({ id: 1, roles: [] }).isEmpty).toBe(false);
    expect(passwordsIn(JSON.parse('{"id":'.repeat(20_000) + '1' + '}'.repeat(20_000))).fields).toEqual([]);
  });
});

describe('configuration files', () => {
  const secretsAt = (name, text, type = 'text/plain') =>
    secretsInConfiguration(pageAt(`https://app.invalid/${name}`, text, { 'content-type': type }));

  test.each([
    ['config.inc.php.dist', "<?php\n$c[ 'db_password' ] = getenv('DB_PASSWORD') ?: 'k@ttl3';", 'db_password'],
    ['wp-config.php.save', "<?php\ndefine( 'DB_PASSWORD', 'kettle' );", 'DB_PASSWORD'],
    ['config/database.yml', 'production:\n  password: kettle\n', 'password'],
    ['application-prod.properties', 'spring.datasource.password=k3ttle', 'spring.datasource.password'],
    ['appsettings.json', '{"Main":"Server=db;Password=k3ttle;"}', 'Password'],
    ['web.config', '<add key="MailPassword" value="k3ttle"/>', 'MailPassword'],
  ])('%s holds a password', (name, text, setting) => {
    expect(secretsAt(name, text)).toEqual([`a value for ${setting}`]);
  });

  test.each([
    ['config.php.dist', "<?php\n# $password = 'k3ttle';\n$password = $given1; $db_pass = getenv('A1');"],
    ['wp-config-sample.php', "<?php\ndefine('DB_PASSWORD', 'password_here');"],
    [
      'database.yml',
      'password: <%= ENV["A1"] %>\nroot_password: ${A1}\nask_password: false\npassword:\n  a1: b',
    ],
    ['locales/nl/settings.json', '{"password":"wachtwoord","newPassword":"Nieuw wachtwoord"}'],
    ['config.json', '{"forgotPassword":"auth/v2/lost","a":{"password":false},"b":{"password":"^.{8,}$"}}'],
    ['README.txt', 'password = k3ttle'],
    ['config.php', '<h1>Settings</h1><pre>password = k3ttle</pre>', 'text/html'],
  ])('%s holds none', (name, text, type = 'text/plain') => {
    expect(secretsAt(name, text, type)).toEqual([]);
  });
});

describe('debug pages', () => {
  const pageOf = (text) => pageAt('https://app.invalid/', text);
  const spring = (value) =>
    `{"activeProfiles":[],"propertySources":[{"properties":{"db.password":{"value":"${value}"}}}]}`;

  test.each([
    ['<title>Apache Status</title><dl><dt>Server uptime: 1 hour</dt></dl>', /server-status/],
    ['<title>Console // Werkzeug Debugger</title><script>var EVALEX = true;</script>', /console/],
    ['<title>Routes</title><table id="route_table"><tr><th>HTTP Verb</th></tr></table>', /Rails/],
    ['<title>Error log for / on TEA (Page #1)</title><link href="/errors.axd/stylesheet">', /ELMAH/],
    ['<span class="tracecontent"><table><tr><td><h1>Application Trace</h1></td></tr></table>', /trace/],
    [spring('******'), /Spring/],
    ['{"HOME":"/srv","PATH":"/usr/bin:/bin"}', /environment/],
  ])('%s is one', (text, kind) => {
    expect(debugPageIn(pageOf(text)).kind).toMatch(kind);
  });

  test.each([
    '<title>Apache Status</title><p>Server uptime: what it means</p>',
    '<title>Console // Werkzeug Debugger</title><pre>var EVALEX = true;</pre>',
    '<title>Routes</title><table id="route_table"><tr><th>Bus</th></tr></table>',
    '{"path":"/usr/bin:/bin","activeProfiles":[]}',
  ])('%s is none', (text) => {
    expect(debugPageIn(pageOf(text))).toBeUndefined();
  });

  test.each([
    ['<div id="sfwdt5f3a9c"></div>', /Symfony/],
    ['<div id="console" data-mount-point="/tea" data-session-id="1" data-prompt-label="$"></div>', /Rails/],
    ['<script>(function () {\nvar phpdebugbar = new PhpDebugBar.DebugBar();})()</script>', /PHP/],
  ])('%s is a toolbar', (text, name) => {
    expect(toolbarsIn(pageOf(text).html)).toEqual([expect.stringMatching(name)]);
  });

  test('a masked password is not shown', () => {
    expect([spring('k3ttle'), spring('******')].map(pageOf).map(showsPassword)).toEqual([true, false]);
  });
});
