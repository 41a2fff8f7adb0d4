import { afterEach } from '@jest/globals';
import { MEMBER_SECRETS, memberLoginsAt, startDemoTarget } from '@sortie/demo-target';

export const LABEL = 'ada';

const running = [];

afterEach(() => Promise.all(running.splice(0).map((demo) => demo.close())));

/** The demo with its members' area, until the test ends. */
export async function startClub(options) {
  const demo = await startDemoTarget({ members: true, ...options });
  running.push(demo);
  return demo;
}

export const credentialsFor = (url, given) => ({
  label: LABEL,
  origin: new URL(url).origin,
  headers: {},
  query: {},
  allowUntrustedCertificate: false,
  secrets: [],
  ...given,
});

const PARTS_OF_KIND = {
  bearer: ({ token }) => ({ headers: { authorization: `Bearer ${token}` } }),
  basic: ({ username, password }) => {
    const encoded = btoa(`${username}:${password}`);
    return { headers: { authorization: `Basic ${encoded}` }, secrets: [password, encoded] };
  },
  cookie: ({ name, value }) => ({ headers: { cookie: `${name}=${value}` } }),
  apiKeyInHeader: ({ name, value }) => ({ headers: { [name]: value } }),
  apiKeyInQuery: ({ name, value }) => ({ query: { [name]: value } }),
  header: ({ name, value }) => ({ headers: { [name]: value } }),
  form: (signIn) => ({ signIn }),
  json: (signIn) => ({ signIn }),
};

export const KINDS = Object.keys(PARTS_OF_KIND);

/** One of the demo's logins, as a runner hands it over. The two that sign in have no session yet. */
export function clubCredentials({ url }, kind, overrides) {
  const logins = memberLoginsAt(url);
  const parts = PARTS_OF_KIND[kind](logins[kind]);
  return credentialsFor(url, {
    check: logins.check,
    secrets: Object.values(MEMBER_SECRETS),
    ...parts,
    ...overrides,
  });
}

/** What a scan found that only the login shows. */
export const foundSignedIn = ({ findings }) =>
  [...new Set(findings.filter(({ login }) => login === LABEL).map(({ ruleId }) => ruleId))].sort();

export const coveredSignedIn = ({ coverage }) =>
  coverage.filter(({ login }) => login === LABEL).flatMap(({ urls }) => urls);
