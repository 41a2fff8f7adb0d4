// What the words of a URL, a link or a heading suggest. The patterns read the output of `wordsOf`.

/** `/user/logOut.php` gives `user log out php`. */
export const wordsOf = (text: string): string =>
  text
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^a-z]+/gi, ' ')
    .toLowerCase();

/** Makes each UUID one word, since a group such as `beef` would pass for a word that tells two replies apart. */
export const joinUuids = (text: string): string =>
  text.replace(/\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b/gi, (uuid) => uuid.replaceAll('-', ''));

export const ENDS_SESSION =
  /logout|signout|\b((log|sign) ?(out|off)|end ?session|abmelden|deconnexion|cerrar sesion)\b/;

/** No harmless word holds these, so they count inside another, as in `userdelete`. */
const LONG_VERB = /delete|remove|destroy|unsubscribe|deactivate|uninstall|unpublish|truncate|revoke|purge/;

const VERBS =
  'del|erase|drop|wipe|flush|clear|reset|cancel|disable|enable|approve|reject|toggle|restart|reboot|shutdown|ban|unban|suspend|terminate';
const OBJECTS =
  '(all|user|account|member|password|session|cache|db|data|table|log|file|item|order|cart|post|comment|job|server)s?';
/** `preset` and `dropdown` are harmless, so these count alone, or joined to something that apps act on. */
const SHORT_VERB = new RegExp(
  String.raw`\b(do|${OBJECTS})?(${VERBS})(${OBJECTS})?\b|\badd to (cart|basket)\b`,
);

/** `/posts/create` is a form, but no form is called `/createdb`. */
const REMAKES_DATA =
  /\b(re)?(create|init|initiali[sz]e|seed|populate|migrate|build|restore|setup) ?(db|database)\b|\b(db|database) ?(re)?(create|init|seed|populate|migrate|restore|setup)\b/;

export const CHANGING_VERBS = `${LONG_VERB.source}|${VERBS}`;

export const namesChange = (words: string): boolean =>
  [LONG_VERB, SHORT_VERB, REMAKES_DATA].some((pattern) => pattern.test(words));

export const LOGOUT_LABEL =
  /\b((log|sign) ?(me )?(out|off)|end (my |this )?session|abmelden|ausloggen|deconnexion|se deconnecter|cerrar sesion|uitloggen)\b/;
/** In a label the verb comes first: "Delete account" acts, and "Deleted items" does not. */
export const ACTION_LABEL = new RegExp(String.raw`^(${CHANGING_VERBS}|close (my |this )?account)\b`);

export const SIGN_IN =
  /\b((log|sign) ?(in|on|up)|sso|saml|o?auth|authori[sz]e|authenticate|register|sessions? new)\b/;

/** For a path. Narrower than `SIGN_IN`, since `/auth/users` and `/login-history` may themselves lie behind a login. */
export const SIGN_IN_PAGE = /\/((wp-)?(log|sign)[-_]?(in|on|up)|register|sessions?\/new)(\.\w+)?\/?$/i;

/** A page with a password field and no more links than this has no other purpose. */
export const MAX_LINKS_OF_SIGN_IN_PAGE = 15;
