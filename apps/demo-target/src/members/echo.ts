import { escapeHtml, page } from '../layout.js';
import { type Reply, reply, type Visit, withHeaders } from '../route.js';
import { MEMBER_SECRETS } from './logins.js';

// A careless app, which writes secrets back wherever a scanner would pick them up.

const { password, ...keys } = MEMBER_SECRETS;

/** No scanner could know a password that its own login does not use. */
const secretsBehind = (credential: string): string[] =>
  Object.values(keys).some((key) => credential.includes(key)) ? [credential] : [credential, password];

const spellingsOf = (credential: string): string[] =>
  secretsBehind(credential).flatMap((secret) => [
    secret,
    btoa(secret),
    encodeURIComponent(secret),
    escapeHtml(secret),
  ]);

/** In its text, in a version banner, and in the queries and paths of links and of foreign scripts. */
export function echoPage({ has }: Visit, credential: string): Reply {
  const spellings = spellingsOf(credential);
  const references = spellings.map(escapeHtml).map((text) => {
    const script = `<script src="https://cdn.tea-club.invalid/${text}/club.js"></script>`;
    return `<a href="/members/notes?q=${text}">Notes</a> <a href="/members/receipts/${text}">Receipt</a>
      ${has('script-without-integrity') ? script : ''}`;
  });
  const echo = page('What you sent', `${references.join('\n')}<pre>${spellings.join('\n')}</pre>`);
  return has('version-banner')
    ? withHeaders(echo, { 'x-powered-by': `Club/1.0 ${spellings.join(' ')}` })
    : echo;
}

/** In the heading, which is the evidence of a listing. */
export const echoListing = (credential: string): Reply =>
  reply('text/html', `<title>Index of /members/files/ for ${spellingsOf(credential).join(' ')}</title>`);
