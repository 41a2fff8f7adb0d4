import { MIN_SECRET_LENGTH, problemWithEntry } from '@sortie/domain';
import { z } from 'zod';
import { browserFields, checkBrowserFields } from './browser-entry.js';
import { readLoginTarget } from './login-target.js';
import { headerName, inHeader, secret, sourced, text, TOO_SHORT } from './values.js';

const check = z.strictObject({ url: text, contains: z.string().min(1).optional() });

const excludedPaths = text.superRefine((entry, context) => {
  const problem = problemWithEntry(entry);
  if (problem) context.addIssue(problem);
});

const shared = {
  target: text.transform(readLoginTarget),
  label: text.max(200).default('default'),
  check: check.optional(),
  excludePaths: z.array(excludedPaths).optional(),
  allowUntrustedCertificate: z.boolean().default(false),
};

const entryOf = <const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ ...shared, type: z.literal(type), ...shape });

const hasKeys = (record: object) => Object.keys(record).length > 0;

const login = entryOf('login', {
  url: text,
  format: z.enum(['form', 'json']).default('form'),
  username: sourced(text),
  password: secret(),
  usernameField: text.default('username'),
  passwordField: text.default('password'),
  fields: z.record(text, sourced(z.string())).default({}),
  pageUrl: text.optional(),
  csrfField: text.optional(),
  csrfHeader: headerName.optional(),
  tokenField: text.optional(),
  tokenHeader: headerName.optional(),
  check: z.strictObject(check.shape, {
    error: ({ input }) =>
      input === undefined ? 'Give a page that only a signed-in user gets, as {"url": "/account"}' : undefined,
  }),
})
  .refine((entry) => !entry.csrfHeader || entry.csrfField, { path: ['csrfHeader'], error: 'Needs csrfField' })
  .refine((entry) => !entry.tokenHeader || entry.tokenField, {
    path: ['tokenHeader'],
    error: 'Needs tokenField',
  });

/** One account's login in the auth file. */
export const identity = z
  .discriminatedUnion(
    'type',
    [
      entryOf('bearer', { token: secret(inHeader) }),
      // Many APIs take a key as the user name, with no password.
      entryOf('basic', {
        username: sourced(text.regex(/^[^:]+$/, 'Remove the colon, which would end the name')),
        password: sourced(
          z.string().refine(({ length }) => length === 0 || length >= MIN_SECRET_LENGTH, TOO_SHORT),
        ),
      }),
      entryOf('cookie', {
        cookies: z
          .record(text.regex(/^[^\s=;]+$/), sourced(inHeader.regex(/^[^;]+$/, 'Give one cookie a key')))
          .refine(hasKeys, 'Give at least one cookie'),
      }),
      entryOf('api_key', {
        key: secret(inHeader),
        name: text.regex(/^[\w.-]+$/, "Use a header's or parameter's name").default('X-API-Key'),
        in: z.enum(['header', 'query']).default('header'),
      }),
      entryOf('header', {
        headers: z.record(headerName, sourced(inHeader)).refine(hasKeys, 'Give at least one header'),
      }),
      login,
      entryOf('browser', browserFields).superRefine(checkBrowserFields),
    ],
    'Use bearer, basic, cookie, api_key, header, login or browser',
  )
  .superRefine(({ target, check, ...rest }, context) => {
    const urls = {
      'check.url': check?.url,
      ...(rest.type === 'login' && { url: rest.url, pageUrl: rest.pageUrl }),
    };
    for (const [path, url] of Object.entries(urls)) {
      if (url === undefined || URL.parse(url, target.href)?.origin === target.origin) continue;
      const message = "Use a path on the target's origin, since credentials go nowhere else";
      context.addIssue({ code: 'custom', path: [path], message });
    }
  });
export type Identity = z.infer<typeof identity>;

/** The identity that scans a target, and those that it is compared with. */
export type Entry = Identity & { others: Identity[] };

/** Each one repeats the requests that test access control. */
const MAX_OTHERS = 10;

export const withOthers = z.looseObject({
  others: z
    .array(z.unknown(), 'Give a list of entries')
    .max(MAX_OTHERS, `Give at most ${MAX_OTHERS}`)
    .default([]),
});

/** How one of an entry's `others` differs from an entry. */
export const other = z.looseObject({
  target: z.never("Remove it, since the entry's own target applies").optional(),
  others: z.never("Move them to the entry's own list, since others cannot be nested").optional(),
  label: z.string('Give each of the others a label of its own'),
});

export const identitiesOf = (entry: Entry): Identity[] => [entry, ...entry.others];

/** What any of an entry's identities excludes is excluded for the whole scan. */
export function excludedPathsOf(entry: Entry): string[] | undefined {
  const paths = identitiesOf(entry).flatMap(({ excludePaths = [] }) => excludePaths);
  return paths.length > 0 ? paths : undefined;
}
