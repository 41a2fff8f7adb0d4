import { expect, test } from '@jest/globals';
import { codeForm, isDeadEnd, passwordForm, usernameForm, wayIn } from './forms.js';
import { mayTypeAt } from './screen.js';

/** `email:Your address` is a field of that type with that label, and `button:` and `link:` are those. */
const viewOf = (forms, topic = '/') => ({
  topic,
  controls: forms.flatMap((controls, form) =>
    controls.map((text) => {
      const [type, label] = text.replace(/^hidden /, '').split(':');
      const kind = type === 'button' || type === 'link' ? type : 'field';
      return {
        kind,
        type,
        labels: [label],
        names: [],
        form,
        purpose: topic,
        isVisible: !text.startsWith('hidden '),
      };
    }),
  ),
});
const labelsOf = (form) => form && Object.values(form).flatMap((control) => control?.labels ?? []);

test.each([
  [
    [['text:Search'], ['text:Name', 'password:Password', 'button:Show', 'button:Log in']],
    ['Name', 'Password', 'Log in'],
  ],
  [
    [['email:Email', 'text:Team', 'hidden text:Fax', 'password:Pass', 'link:Log in with Leafpass']],
    ['Email', 'Pass'],
  ],
  [
    [
      ['email:New', 'password:Choose', 'button:Sign up'],
      ['email:Old', 'password:Yours', 'button:Go'],
    ],
    ['Old', 'Yours', 'Go'],
  ],
  [
    [['text:User', 'password:Pass', 'password:2FA code', 'button:Sign in']],
    ['User', 'Pass', '2FA code', 'Sign in'],
  ],
  [[['email:Email', 'password:Password', 'button:Create account', 'link:Sign in']], undefined],
  [[['button:Sign in', 'email:Email', 'password:Password', 'button:Create account']], undefined],
  [[['email:Email', 'password:Password', 'button:Create account and log in']], undefined],
  [[['password:New password', 'button:Continue']], undefined],
  [[['password:Password', 'button:Confirm deletion']], undefined],
  [[['email:Email', 'password:Password', 'button:Reset', 'button:Log in']], ['Email', 'Password', 'Log in']],
  [[['password:Old', 'password:New', 'button:Submit']], undefined],
  [[['password:Password', 'button:Delete my account']], undefined],
  [[['email:Email', 'hidden password:Password', 'button:Next']], undefined],
])('the form with a password in %j is %j', (forms, expected) => {
  expect(labelsOf(passwordForm(viewOf(forms)))).toEqual(expected);
});

test.each([
  ['Create your free account /users', 'Continue', false],
  ['Welcome /register', 'Submit', false],
  ['Choose a password /invitation', 'Next', false],
  ['Sign in or create an account /', 'Continue', true],
  ['Join us /', 'Log in', true],
])('under "%s", whether a form with the button %s signs in is %s', (purpose, button, expected) => {
  const view = viewOf([['email:Email', 'password:Password', `button:${button}`]], purpose);
  expect(passwordForm(view) !== undefined).toBe(expected);
});

test.each([
  ['Your account is locked', [], true],
  ['Welcome', ['password:New', 'password:Again', 'link:Log out'], true],
  ['Dashboard Failed jobs Errors', ['password:API key'], false],
])('whether "%s" with %j is a dead end is %s', (topic, controls, expected) => {
  expect(isDeadEnd(viewOf([controls], topic))).toBe(expected);
});

test.each([
  ['Forgot your password? /login', ['text:Username', 'button:Continue'], undefined],
  ['/signup', ['text:Username', 'button:Next'], undefined],
  ['/login', ['email:Email', 'hidden password:Password', 'button:Next'], ['Email', 'Next']],
  ['/', ['text:Username', 'button:Continue'], ['Username', 'Continue']],
  ['/', ['email:Email', 'button:Submit'], undefined],
  ['/login', ['email:Email', 'button:Subscribe'], undefined],
  ['/login', ['email:Email', 'button:Email me a sign-in link'], undefined],
  ['/login', ['text:Search accounts', 'button:Go'], undefined],
])('at %s, the first of two steps in %j is %j', (topic, controls, expected) => {
  expect(labelsOf(usernameForm(viewOf([controls], topic)))).toEqual(expected);
});

test.each([
  ['/', ['text:Verification code', 'button:Verify'], ['Verification code', 'Verify']],
  ['Two-factor sign-in', [...'123456'].map((digit) => `tel:${digit}`), ['1']],
  ['/login/2fa', ['text:Code', 'button:Verify'], ['Code', 'Verify']],
  ['/ #board/95fa8b92fa05ab7e', ['text:'], undefined],
  ['Home Turn on two-factor sign-in', ['text:New task'], undefined],
  ['/basket', ['text:Promo code', 'button:Continue'], undefined],
  ['Two-factor settings', ['text:Search'], undefined],
])('at %s, the form for a code in %j is %j', (topic, controls, expected) => {
  expect(labelsOf(codeForm(viewOf([controls], topic)))).toEqual(expected);
});

test('the way to the form is the link that says so', () => {
  const view = viewOf([['link:Sign up', 'link:How to log in', 'hidden link:Login', 'link:Log in']]);
  expect(wayIn(view).labels).toEqual(['Log in']);
});

test.each([
  ['https://app.test/login', true],
  ['https://sso.test/', true],
  ['http://127.0.0.1:4000/', true],
  ['http://sso.test/', false],
  ['http://app.test/', false],
  ['https://app.test:8443/', false],
  ['https://sso.test.example.test/', false],
  ['blob:https://app.test/1', false],
  ['about:srcdoc', false],
])('whether a credential may be typed at %s is %s', (url, expected) => {
  const sites = { origin: 'https://app.test', externalHosts: ['sso.test', '127.0.0.1:4000'] };
  expect(mayTypeAt(new URL(url), sites)).toBe(expected);
});
