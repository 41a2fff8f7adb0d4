import { z } from 'zod';

// A runner adds these to an engine's job. They never travel to or from the server.

const strings = z.record(z.string(), z.string());

/** A page that answers 2xx, with this text if any is given, only to somebody who is signed in. */
export const loginCheck = z.object({ url: z.string(), contains: z.string().optional() });
export type LoginCheck = z.infer<typeof loginCheck>;

export const signInRecipe = z.object({
  url: z.string().describe('Where the fields are posted.'),
  format: z.enum(['form', 'json']),
  fields: strings,
  pageUrl: z.string().optional().describe('Fetched first, for its cookies and its CSRF token.'),
  csrfField: z.string().optional(),
  csrfHeader: z.string().optional().describe('Carries the CSRF token, in place of a field.'),
  tokenField: z.string().optional().describe('Where the JSON reply holds a token, such as `data.token`.'),
  tokenHeader: z.string().optional().describe('Carries that token bare. By default it is a bearer token.'),
});
export type SignInRecipe = z.infer<typeof signInRecipe>;

export const browserStep = z.object({
  action: z.enum(['open', 'click', 'fill', 'press', 'waitFor']),
  subject: z.string().describe("A URL, a key, or an element's label, text or CSS selector."),
  with: z.enum(['username', 'password', 'code']).optional().describe('What `fill` types.'),
  value: z.string().optional().describe('What it types otherwise.'),
});
export type BrowserStep = z.infer<typeof browserStep>;

export const browserRecipe = z.object({
  url: z.string().describe('The page to begin at.'),
  steps: z.array(browserStep).describe('Taken first. An ordinary form that is left is then filled in.'),
  username: z.string().optional(),
  password: z.string().optional(),
  totp: z.string().optional().describe('An `otpauth://totp/` URL, for one-time codes.'),
  codeUsedAt: z.number().optional().describe('When the last code was made, in Unix milliseconds.'),
});
export type BrowserRecipe = z.infer<typeof browserRecipe>;

export const credentials = z.object({
  label: z.string(),
  origin: z.string().describe('The only origin that may receive any of this.'),
  headers: strings.describe('Ready to send, with names in lower case. A session is already signed in.'),
  query: strings.describe('Parameters to add to every request.'),
  storage: z
    .object({ local: strings, session: strings })
    .optional()
    .describe("What a browser needs in the origin's local and session storage to be signed in."),
  check: loginCheck.optional(),
  signIn: signInRecipe.optional().describe('How to get a new session when this one expires.'),
  browserSignIn: browserRecipe.optional().describe('The same, for a login that takes a browser.'),
  externalHosts: z.array(z.string()).optional().describe('Hosts that a browser may reach with this login.'),
  allowUntrustedCertificate: z.boolean(),
  secrets: z.array(z.string()).describe('The values to mask in text before cutting it.'),
});
export type Credentials = z.infer<typeof credentials>;

export const modelRoute = z.object({
  provider: z.string(),
  name: z.string().optional(),
  apiKey: z.string().optional(),
  baseUrl: z.string().optional(),
});
export type ModelRoute = z.infer<typeof modelRoute>;

/** An engine's line that names one more value to mask, such as a new session's cookie. It is never uploaded. */
export const secretEvent = z.object({ type: z.literal('secret'), value: z.string().max(16_384) });
export type SecretEvent = z.infer<typeof secretEvent>;
