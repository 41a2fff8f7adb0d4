import { secretsByShape, secretsInQuotes, secretsInUserInfo } from '@sortie/domain';
import { isWording, mayBeKey, mayBePassword } from './placeholders.js';

// What is worth masking is far more than what is worth reporting. So of the values that would be masked, only those
// count whose form or name is never a public key's, a session's or a CSRF token's. The lists are model-labelled.

export interface Leak {
  /** Tells it from the site's other leaks, and holds nothing of its value. */
  anchor: string;
  /** Such as `a GitHub token`. */
  kind: string;
}

interface Candidate {
  before: string;
  value: string;
  after: string;
}

const CONTEXT_LENGTH = 100;
/** A bundle is searched piece by piece, since its copy and its matches would take many times its size. */
const PIECE_LENGTH = 262_144;
/** Read on both sides of a piece. It holds the longest private key. */
const MARGIN = 8192;

/** Each is tried on a value with its prefix, which masking leaves readable. */
const TOKENS = Object.entries({
  'a GitHub token': /^(gh[opsur]_[a-z\d]{36,}|github_pat_\w{80,})$/i,
  'a GitLab token': /^glpat-[\w-]{20,}$/,
  'a Stripe secret key': /^[rs]k_live_[a-z\d]{24,}$/i,
  'a Slack token': /^xox[abprs]-\d{8,}-[\w-]{20,}$/,
  'a Slack webhook': /^T[A-Z\d]{8,}\/B[A-Z\d]{8,}\/\w{24}$/,
  'a SendGrid key': /^SG\.[\w-]{22}\.[\w-]{43}$/,
  'an npm token': /^npm_[a-z\d]{36}$/i,
  "a model provider's key": /^sk-(?:(?:proj|ant|svcacct)-[\w-]{40,}|[a-z\d]{48})$/i,
});
const PREFIX = /(?:(?:gh[opsur]|github_pat|[rs]k_live)_|(?:glpat|xox[abprs])-)$/;

const KEY_HEADER = /-----BEGIN (?:RSA |EC |DSA |OPENSSH )?PRIVATE KEY-----(?:\s|\\n){1,4}$/;
const KEY_FOOTER = /^(?:\s|\\[rn]){0,4}-----END /;
const MIN_PRIVATE_KEY_LENGTH = 64;

const SERVICE_URL =
  /\b(postgres(?:ql)?|mysql|mariadb|mssql|sqlserver|mongodb|rediss?|amqps?|smtps?|s?ftp)(?:\+\w+)?:\/\/[^\s/:]*:$/;
const MADE_UP_HOST = /^@(localhost|127\.|host|server|[\w.-]*example|[^a-z\d])/i;

const NAME = /([a-z_][\w-]{0,59})["']?\]?\s*(?:[:=]|=>|,)\s*["']$/i;
const SECRET_NAME =
  /(?:(?:client|consumer|api|app|jwt|signing|session|webhook|oauth|auth|token|aws)_?secret|secret_?(?:access_?)?key|private_?key|service_?role_?key)$/i;
const SERVICE_PASSWORD =
  /(?:db|database|mysql|postgres|pg|mongo|redis|smtp|mail|ftp|ldap|admin|root)_?(?:password|passwd|pass|pwd)$/i;
const HARMLESS_NAME = /csrf|xsrf|example|sample|dummy|fake|mock|demo|test|label|hint/i;
/** Stripe hands a payment's `client_secret` to the browser on purpose, and its test keys move no money. */
const PUBLISHABLE = /^(?:[a-z]{2,8}_\w+_secret_|pk[_.]|[rs]k_test_|AIza)/;
const IN_EXAMPLE = /(?:examples?|placeholder|sample)["']?\s*[:=][^;}]*$/i;

/** The secrets that a script or a page gives away, each kind once. */
export function leaksIn(source: string): Leak[] {
  const leaks = new Map<string, Leak>();
  for (let at = 0; at < source.length; at += PIECE_LENGTH) {
    for (const candidate of candidatesIn(source, at)) {
      const leak = byForm(candidate) ?? byName(candidate);
      if (leak && !IN_EXAMPLE.test(candidate.before)) leaks.set(leak.anchor, leak);
    }
  }
  return [...leaks.values()];
}

/** The values that begin in the piece at that index. */
function candidatesIn(source: string, at: number): Candidate[] {
  const lead = Math.min(at, MARGIN);
  // Minifiers write plain strings in backticks too.
  const text = source.slice(at - lead, at + PIECE_LENGTH + MARGIN).replace(/`/g, '"');
  return [...secretsByShape(text), ...secretsInUserInfo(text), ...secretsInQuotes(text)]
    .filter(({ start }) => start >= lead && start < lead + PIECE_LENGTH)
    .map(({ start, end }) => ({
      before: text.slice(Math.max(0, start - CONTEXT_LENGTH), start),
      value: text.slice(start, end),
      after: text.slice(end, end + CONTEXT_LENGTH),
    }));
}

function byForm(candidate: Candidate): Leak | undefined {
  const kind = tokenIn(candidate) ?? privateKeyIn(candidate) ?? serviceUrlIn(candidate);
  return kind ? { kind, anchor: kind.replace(/^an? /, '').toLowerCase().replace(/\W+/g, '-') } : undefined;
}

function tokenIn({ before, value }: Candidate): string | undefined {
  const token = (PREFIX.exec(before)?.[0] ?? '') + value;
  return mayBeKey(value) ? TOKENS.find(([, form]) => form.test(token))?.[0] : undefined;
}

function privateKeyIn({ before, value, after }: Candidate): string | undefined {
  const isWhole = KEY_HEADER.test(before) && KEY_FOOTER.test(after);
  return isWhole && value.length >= MIN_PRIVATE_KEY_LENGTH ? 'a private key' : undefined;
}

function serviceUrlIn({ before, value, after }: Candidate): string | undefined {
  const scheme = SERVICE_URL.exec(before)?.[1];
  const isReal = mayBePassword(value) && !isWording(value) && !MADE_UP_HOST.test(after);
  return scheme && isReal ? `a ${scheme} URL with a password` : undefined;
}

function byName({ before, value }: Candidate): Leak | undefined {
  const name = NAME.exec(before)?.[1];
  if (!name || HARMLESS_NAME.test(name) || PUBLISHABLE.test(value)) return undefined;
  const words = name.replaceAll('-', '_');
  const isKey = SECRET_NAME.test(words) && /^(?!\/[a-z]+\/)[\w+/=.~-]+$/.test(value) && mayBeKey(value);
  const isPassword = SERVICE_PASSWORD.test(words) && mayBePassword(value) && isTyped(value);
  if (isWrittenAs(name, value) || !(isKey || isPassword)) return undefined;
  return { kind: `a value for ${name}`, anchor: name.toLowerCase() };
}

/** Unlike a label or a selector. */
const isTyped = (value: string): boolean =>
  /\d/.test(value) && /[a-z]/i.test(value) && !/^[#._]/.test(value) && !isWording(value);

/** A class name or a constant repeats its own name, as in `dbPass: "Form_dbPass__3kx9a"`. */
const isWrittenAs = (name: string, value: string): boolean => lettersOf(value).includes(lettersOf(name));

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^a-z]/g, '');
