import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { maskFinding } from './mask-results.js';
import { MASK, maskSecrets } from './mask-secrets.js';

/** `·` is any space or none, and `␣` is some. */
const FORMS = [
  ...['·NAME·=·"VALUE"', `·NAME·=·'VALUE'`, '·NAME·=·VALUE', '·export␣NAME=VALUE', '·-␣NAME=VALUE'],
  ...[
    '·NAME·:␣VALUE',
    '·NAME·:·"VALUE"',
    '·-␣NAME·:␣VALUE',
    '·NAME·:␣VALUE␣# rotate it',
    '·app.NAME·:␣VALUE',
  ],
  ...['{·"NAME"·:·"VALUE"·}', '·"NAME"·:␣VALUE', `[·'NAME'·=>·'VALUE'·]`, '·NAME·=>·VALUE', '·NAME·?=·VALUE'],
  ...['·NAME·:=·"VALUE"', '·NAME·:=·VALUE', '·var␣NAME␣string·=␣`VALUE`', `·define(·'NAME'·,·'VALUE'·);`],
  ...['·const␣NAME·:·string·=·"VALUE";', '·let␣NAME·:␣&str·=·"VALUE";', `·NAME·:␣Optional[str]␣=␣'VALUE'`],
  ...['·char␣NAME[]·=·"VALUE";', '·Dim␣NAME␣As␣String·=·"VALUE"', '·string␣NAME·{ get; set; }·=·"VALUE";'],
  ...['·ENV␣NAME␣VALUE', '·ENV␣NAME␣"VALUE"', '·#define␣NAME␣"VALUE"', `run␣--NAME␣'VALUE'`],
  ...['·<NAME·>·VALUE·</NAME>', '<db␣NAME·=·"VALUE"·/>', '<add␣key·=·"NAME"␣value·=·"VALUE"·/>'],
  ...['<add␣value·=·"VALUE"␣name·=·"NAME"·/>', '<name>NAME</name>\n·<value>VALUE</value>'],
  ...['·-␣name·:␣NAME\n·value·:␣VALUE', '{·"name"·:·"NAME"·,·"value"·:·"VALUE"·}'],
  'variable␣"NAME"·{\n·type·=·string\n·default·=·"VALUE"\n}',
];

const SECRET_WORDS = 'password,passwd,pass,pw,pwd,secret,token,api key,encryption key,signing key'.split(',');
const ORDINARY_NAMES =
  `bypass compass byPass renderPass spin secretary tokenizer passenger passport author keyboard
  sort_key partitionKey publicKey kms_key_id password_policy secretName tokenEndpoint token_ttl apiKeyHeader`.split(
    /\s+/,
  );

const capital = (word) => word[0].toUpperCase() + word.slice(1);
const SPELLINGS = [
  (words) => words.join(''),
  (words) => words.join('').toUpperCase(),
  (words) => words.join('_'),
  (words) => words.join('_').toUpperCase(),
  (words) => words.join('-'),
  (words) => words.map(capital).join(''),
  ([first, ...rest]) => first + rest.map(capital).join(''),
];

const secretName = fc
  .tuple(
    fc.array(fc.constantFrom('db', 'admin', 'master', 'root', 'client', 'warehouse'), { maxLength: 30 }),
    fc.constantFrom(...SECRET_WORDS),
    fc.array(fc.constantFrom('prod', 'live', 'old', '2'), { maxLength: 2 }),
    fc.constantFrom(...SPELLINGS),
  )
  .map(([before, word, after, spell]) => spell([...before, ...word.split(' '), ...after]));

const space = fc.oneof(
  fc.constant(''),
  fc.string({ unit: fc.constantFrom(' ', '\t'), maxLength: 4 }),
  fc.nat(300).map((length) => ' '.repeat(length)),
);

/** A form with its name and its spaces filled in. */
const assignment = (name) =>
  fc
    .tuple(fc.constantFrom(...FORMS), name, fc.array(space, { minLength: 12, maxLength: 12 }))
    .map(([form, given, spaces]) => {
      const rest = [...spaces];
      return form
        .replace(/[·␣]/g, (sign) => rest.pop() || (sign === '␣' ? ' ' : ''))
        .replaceAll('NAME', given);
    });

const value = fc.constantFrom('opensesame', 'made-Up-7x', 'Zx9!k#2$q');
const filled = (form, given) => form.replace(/VALUE(?!.*VALUE)/s, () => given);

test('a secret is masked however it is spaced and its name is joined, and masking again changes nothing', () => {
  fc.assert(
    fc.property(assignment(secretName), value, (form, secret) => {
      const masked = maskSecrets(`first = 1\n${filled(form, secret)}\nlast = 2`);
      expect(masked).toBe(`first = 1\n${filled(form, MASK)}\nlast = 2`);
      expect(maskSecrets(masked)).toBe(masked);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('the value of an ordinary name stays readable', () => {
  // An XML setting whose key ends in `key` is taken for a secret's.
  const forms = assignment(fc.constantFrom(...ORDINARY_NAMES)).filter(
    (form) => !/key\s*=\s*"\w+key"/i.test(form),
  );
  fc.assert(
    fc.property(forms, value, (form, given) => {
      expect(maskSecrets(filled(form, given))).toBe(filled(form, given));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  `password_of_the_reporting_database_in_the_second_region = "«abc»"`,
  'userPin = "«1234»"',
  '{"pin"    :    «1234»}',
  'tokenForBilling = "«k3y9f8e7d6»"',
  'API_KEY_MAPS: «k3y9f8e7d6»',
  'mapsKey = "«k3y9f8e7d6c5b4»"',
  `${' '.repeat(100)}password${' '.repeat(100)}= «correct horse battery»`,
  'db: { user: ann, password: «k3y9f8e7d6», port: 5432 }',
  'env: [{ name: DB_PASS, value: «abc» }]',
  'db.password:«k3y9f8e7d6»',
  'password: «|»\n  «YWJjZGVm»\nuser: ann',
  'ENV DB_PASS «correct horse»',
  'mysql --password   «k3y9f8e7d6» shop',
  `connect({'signing_key': b'«abc»'}, secret = """«abc»""")`,
  'hmacKey := []byte("«abc»"), other',
  'password: «1.2.3»',
  'mysql -u root -p«opensesame» shop',
  `/usr/bin/mysqldump -h db \\\n  -p'«open sesame»' shop`,
  'mariadb -p«abc»; ls',
  `connect(user='ann', password=«b»'«open sesame»', port=1)`,
  'password=SecretStr("«abc»")',
  'key: «0123456789abcdef0123456789abcdef»',
  '{"key": "«bWFkZS11cC1mb3ItYS10ZXN0LTEyMw==»"}',
  'password = «<<EOF»\n«open sesame\nand more»\nEOF\nuser = ann',
  'private_key = «<<-PEM»\n  «YWJjZGVm»\n  PEM\n}',
])('masks %j', (marked) => {
  const masked = marked.replace(/«[^»]*»/g, MASK);
  expect(maskSecrets(marked.replace(/[«»]/g, ''))).toBe(masked);
  expect(maskSecrets(masked)).toBe(masked);
});

// Stored evidence is masked again, and a code finding is matched by it.
test.each([
  [`f(password=b'abc')`, `f(password=${MASK}'abc')`],
  ['secret = <<EOT\n  abc\n  def\n  EOT', `secret = ${MASK}\n  abc\n  def\n  EOT`],
])('%j reads the same if only its opening was masked before', (text, stored) => {
  expect(maskSecrets(stored)).toBe(maskSecrets(text));
  expect(maskSecrets(stored)).not.toContain('abc');
});

test.each([
  'password            = var.database_password',
  'dbPass   := os.Getenv("DB_PASS")',
  'tokens.map(token => token.id)',
  '- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef:\n      name: database',
  '- name: DB_PASSWORD\n  value: $(FROM_VAULT)',
  'variable "db_password" {\n  type = string\n}\nvariable "region" {\n  default = "north"\n}',
  'ENV DB_PASSWORD $FROM_BUILD',
  'Env password is exposed',
  'The --token option is logged.',
  'tokenForBilling = "optional"',
  'topologyKey: kubernetes.io/hostname',
  '<login auth:type="basic">',
  'mysql -u root -p shop',
  'mysql -p$DB_PASS -P3306 --port=1',
  'docker run --name mysql -p3306:3306',
  'find /var/lib/mysql -perm 600 -print',
  'mysql shop | tar -pxf -',
  `<a href="?token=${MASK}">next</a> <a title="a token=${MASK}" id="b">`,
  `curl -d 'a=1 password=${MASK}' 'https://shop.test/'`,
  'key: app.kubernetes.io/name',
  'key: uploads/2030/Quarterly/Report1',
  'key: linux-node20-0123456789abcdef',
  'policy = <<EOF\nallow\nEOF',
  `cat <<EOF\npassword = ${MASK}\nuser=ann\nEOF`,
])('leaves %j alone', (text) => {
  expect(maskSecrets(text)).toBe(text);
});

test.each([
  'tough-cookie: prototype pollution in the memory store',
  'CVE-2030-1234 in tough-cookie (tough-cookie: CookieJar is polluted with rejectPublicSuffixes=false set)',
  'jsonwebtoken: CVE-2030-1234',
  'com.auth0:java-jwt',
  'com.auth0:java-jwt:3.4.0',
  'io.jsonwebtoken:jjwt',
  'org.example.auth:oauth2-client',
  'pkg:npm/js-cookie@2.2.0',
  'pkg:deb/debian/passwd@1:4.8.1-1?arch=amd64',
  'Package: passwd',
  'passwd: 1:4.8.1-1',
  'jsonwebtoken: 8.5.1',
  '- cookie: 0.4.0',
  '{"jsonwebtoken": "8.5.1", "express-session": "^1.17", "generate-password": "~1.7.0"}',
  'PyJWT==1.7.1',
])('the package in %j stays readable', (text) => {
  const finding = { title: text, affectedUrl: 'package.json', scope: 'code', evidence: text };
  expect(maskFinding(finding)).toEqual(finding);
});
