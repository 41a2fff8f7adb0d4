/** All made up. Each has characters that URL-encoding and HTML-escaping change. */
export const MEMBER_SECRETS = {
  password: `Vq7&tL2<xN9"+/ mZ4'w`,
  bearerToken: 'kR8+vT3/nW6&qY1<zB5xH2=',
  cookieValue: 'pD4+jM9/sF2&cX7<gL3uA8=',
  apiKey: 'hN5+bK1/wE8&rJ4<tC6yS9=',
  headerValue: 'mG2+zU7/dP3&fV9<kQ5eR1=',
} as const;

export const MEMBER_NAME = 'ada@fernleaf.invalid';

const { password, bearerToken, cookieValue, apiKey, headerValue } = MEMBER_SECRETS;

/** The credentials that need no sign-in. */
export const MEMBER_KEYS = {
  bearer: { token: bearerToken },
  basic: { username: MEMBER_NAME, password },
  cookie: { name: 'fernleaf_remember', value: cookieValue },
  apiKeyInHeader: { name: 'x-api-key', value: apiKey },
  apiKeyInQuery: { name: 'api_key', value: apiKey },
  header: { name: 'x-fernleaf-member', value: headerValue },
} as const;

export const MEMBER_PATHS = {
  home: '/members',
  check: '/members/account',
  formLogin: '/members/login',
  jsonLogin: '/members/api/login',
  /** Each ends the session. Only its link's text gives the second away. */
  logouts: ['/members/logout', '/members/bye'],
  /** Only its link's text says that it would change something. */
  action: '/members/orders/7/x',
} as const;

export const CSRF_FIELD = 'csrf_token';
export const SIGNED_IN_TEXT = 'Signed in as Ada';

/** Every way into the members' area of the demo at this URL, and the page that shows whether one worked. */
export function memberLoginsAt(url: string) {
  const fields = { email: MEMBER_NAME, password };
  const formUrl = url + MEMBER_PATHS.formLogin;
  return {
    ...MEMBER_KEYS,
    form: { url: formUrl, format: 'form', fields, pageUrl: formUrl, csrfField: CSRF_FIELD },
    json: { url: url + MEMBER_PATHS.jsonLogin, format: 'json', fields, tokenField: 'data.token' },
    check: { url: url + MEMBER_PATHS.check, contains: SIGNED_IN_TEXT },
  } as const;
}
