// What the words of a form or an operation suggest, model-labelled. The patterns read the output of `wordsOf`.

/** Takes a list with commas. Each word may end in an s. */
function anyOf(list: string): RegExp {
  const words = list.split(',').map((word) => word.trim());
  return new RegExp(String.raw`\b(${words.join('|')})(e?s)?\b`);
}

/** Something that a request may do, and that active testing must not. */
export interface Harm {
  /** The end of a sentence that starts "It may". */
  what: string;
  /** Words that show it wherever they stand, even in a search. */
  verbs: RegExp;
  /** Things that a search may look for, and that nothing else may touch. */
  nouns?: RegExp;
  /** Names of fields. */
  fields?: RegExp;
}

export const HARMS: readonly Harm[] = [
  {
    what: 'change credentials, or sign somebody in or out',
    verbs: anyOf(String.raw`\w*password\w*, passwd, pwd, passphrase, credential, log ?(in|on|out|off),
      sign ?(in|on|up|out|off), regist\w+, auth, authenticat\w+, authori[sz]\w+, oauth, sso, saml, session, forgot,
      recover\w*, verif\w+, otp, totp, mfa, two factor, api ?key, token, impersonat\w+`),
    nouns: anyOf('account, user, username, member, profile, me, key, secret, identity, identities'),
    fields:
      anyOf(String.raw`\w*password\w*, pass, passwd, pwd, pw, passphrase, pin, otp, totp, secret, api ?key,
      user ?name, login`),
  },
  {
    what: 'pay or order',
    verbs:
      anyOf(String.raw`pay, check ?out, purchase, buy, donate, refund, transfer, withdraw, deposit, charge,
      subscribe, upgrade, bid, reserve, redeem, top up`),
    nouns:
      anyOf(String.raw`payment, payout, order, cart, basket, billing, invoice, donation, subscription, fund,
      wallet, credit, transaction, withdrawal, booking, reservation, card, coupon, plan, trade`),
    fields: anyOf('card, cvv, cvc, iban, amount, payment, payee'),
  },
  {
    what: 'send a message',
    verbs: anyOf(
      String.raw`(re)?send\w*, invite, notif(y|ies), share, forward, publish, broadcast, contact us, in touch`,
    ),
    nouns:
      anyOf(String.raw`e ?mail, mail, sms, message, chat, invitation, notification, contact, newsletter, hook,
      webhook, feedback, support, ticket, enquiry, inquiry, alert, campaign`),
    fields: anyOf('^to$, b?cc, recipient, subject, phone, mobile, webhook, callback'),
  },
  {
    what: 'delete something',
    verbs: anyOf('trash, discard, archive, empty, prune, void, close, merge, overwrite, replace'),
  },
  {
    what: "change the app's settings",
    verbs: anyOf(String.raw`setting, config\w*, preference, pref, setup, install\w*, maintenance`),
    nouns:
      anyOf(String.raw`option, security, permission, role, policy, policies, locale, language, theme, feature,
      flag, plugin, integration, system, server, environment, rule`),
    fields: anyOf('setting, config, security, permission, role, admin, theme, debug, site'),
  },
  {
    what: 'start a job',
    verbs: anyOf('run, deploy, trigger, start, stop, import, sync, migrate, restore, retest, execute'),
    nouns: anyOf(
      'job, scan, build, deployment, schedule, backup, migration, pipeline, workflow, flow, runner',
    ),
  },
];

export const SEARCH_VERB = /^(search|find|filter)$/;
/** These only look something up. */
export const LOOKUP_VERB =
  /^(search|find|filter|look|lookup|view|show|preview|list|query|display|read|download)$/;
/** So do these in an API. On a button, "Get" may get a quote, or a link by mail. */
export const API_LOOKUP_VERB = /^(get|fetch|retrieve|return)s?$|^(searche|find|list|show)s$/;

/** These store what was typed, or do no more than the words round them say. */
export const PLAIN_VERB =
  /^(submit|save|add|create|post|comment|reply|sign|update|edit|rename|write|go|ok|check|calculate|convert|render)s?$/;

export const EMAIL_FIELD = anyOf('e ?mail, mail');
/** Beside one of these, an address only names the author. */
export const COMMENT_FIELD = anyOf('comment, review');
