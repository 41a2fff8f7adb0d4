import { secretsByShape, secretsInUserInfo } from './by-shape.js';
import { decodeLayer, MAX_LAYERS } from './decode-layer.js';
import { secretsInDeclarations } from './in-declarations.js';
import { secretsInEntries } from './in-entries.js';
import { secretsInParameters, secretsInQuotes, secretsInSettings } from './in-fields.js';
import { secretsInHeaders } from './in-headers.js';
import { secretsInHeredocs } from './in-heredocs.js';
import { cookiesInProse } from './in-prose.js';
import { PART_OF_SECRET_NAME } from './names.js';
import type { Span } from './span.js';

type Finder = (text: string, isAboutCookies: boolean) => Iterable<Span>;

const BY_NAME: Finder[] = [
  secretsInHeaders,
  secretsInQuotes,
  secretsInParameters,
  secretsInSettings,
  secretsInEntries,
  secretsInDeclarations,
  secretsInHeredocs,
];
const BY_FORM: Finder[] = [secretsInUserInfo, secretsByShape, cookiesInProse];
const FINDERS = [...BY_NAME, ...BY_FORM];

/** Every finder needs one of these, so most words and sentences are passed over in one step. */
const MAY_HOLD_SECRET = /[:=<%_(&\\-]|eyJ|Bearer |AIza|A[KS]IA|hooks\.|ENV|ARG|setenv|#define/;

/** Where the secrets are, as the text stands and under each layer of escapes. Spans may overlap. */
export function findSecrets(text: string, isAboutCookies: boolean, layers = MAX_LAYERS): Span[] {
  if (!MAY_HOLD_SECRET.test(text)) return [];
  const spans: Span[] = [];
  for (const find of PART_OF_SECRET_NAME.test(text) ? FINDERS : BY_FORM) {
    for (const span of find(text, isAboutCookies)) if (span.end > span.start) spans.push(span);
  }
  const decoded = layers > 0 ? decodeLayer(text) : undefined;
  if (!decoded) return spans;
  return spans.concat(findSecrets(decoded.text, isAboutCookies, layers - 1).map(decoded.toSource));
}
