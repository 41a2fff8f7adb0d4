// What the words of a form or an operation suggest, model-labelled. The patterns read the output of `wordsOf`.

/** Takes a list with commas. Each word may also be a plural or a past tense. */
function anyOf(list: string): RegExp {
  const words = list.split(',').map((word) => word.trim());
  return new RegExp(String.raw`\b(${words.join('|')})(e?[sd])?\b`);
}

/** Something that a request may do, and that active testing must not. */
export interface Harm {
  /** The end of a sentence that starts "It may". */
  what: string;
  /** Words that show it wherever they stand, even in a search. */
  verbs: RegExp;
  /** Things that a search may look for, and that nothing else may touch. */
  nouns?: RegExp;
  /** Nouns that count only in a path or a label: a form may stand under "Customer reviews". */
  targets?: RegExp;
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
    targets: anyOf('self, viewer, customer, person, people, employee, staff, admins, administrator'),
    fields:
      anyOf(String.raw`\w*passw\w*, \w*pass, \w*pwd, pw, passphrase, passcode, pin, otp, totp, one time code, secret,
      credential, (api|access|auth|private|public|refresh|reset|ssh) ?(key|token), user ?name, login`),
  },
  {
    what: 'pay or order',
    verbs:
      anyOf(String.raw`pay, check ?out, purchase, buy, donate, refund, transfer, withdraw, deposit, charge,
      subscribe, upgrade, bid, reserve, redeem, top up`),
    nouns:
      anyOf(String.raw`payment, payout, order, cart, basket, billing, invoice, donation, subscription, fund,
      wallet, credit, transaction, withdrawal, booking, reservation, card, coupon, plan, trade, bag, tip, pledge`),
    fields:
      anyOf(String.raw`card, cc (number|exp|csc), cvv, cvc, iban, account number, amount, quantity, qty, pay,
      paid, payment, payee, refund, stripe, paypal`),
  },
  {
    what: 'send a message',
    verbs: anyOf(
      String.raw`(re)?send\w*, invite, notif(y|ies), share, forward, publish, broadcast, contact us, in touch`,
    ),
    nouns:
      anyOf(String.raw`e ?mail, mail, sms, message, chat, invitation, notification, contact, newsletter, hook,
      webhook, feedback, support, ticket, enquiry, inquiry, alert, campaign, application`),
    fields: anyOf(
      '^to$, b?cc, recipient, subject, phone, mobile, tel, webhook, callback, send, notify, publish',
    ),
  },
  {
    what: 'delete something',
    verbs: anyOf('trash, discard, archive, empty, prune, void, close, merge, overwrite, replace, cancell?ed'),
    fields: anyOf('trash, discard, archive'),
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

/** These store what was typed, or work something out from it. */
export const PLAIN_VERB =
  /^(save|add|create|post|comment|update|edit|rename|write|check|calculate|convert|render)s?$/;
/** These do whatever the words round them say. */
export const NEUTRAL_VERB = /^(submit|go|ok)$/;
/** Anything else that is signed is agreed to. */
export const SIGNS_GUESTBOOK = /^sign guest/;
/** Harmless words of buttons and headings, beside the nouns of APIs. */
export const PLAIN_WORD =
  /^((answer|batch|draft|guestbook|review|todo)(e?s)?|and|changes|continue|entries|my|now|this|up|your)$/;

export const EMAIL_FIELD = anyOf(String.raw`\w*e ?mail\w*, mail`);
/** Where one of these is posted, an address only names the author. */
export const COMMENT = anyOf('comment, review');
