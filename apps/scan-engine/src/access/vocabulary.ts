// What the words of a route or a field suggest. The lists are model-labelled, and read the output of `wordsOf`.

const anyOf = (words: string): RegExp => new RegExp(String.raw`\b(${words})s?\b`);

const CONFIDENTIAL_KINDS =
  'order|invoice|receipt|payment|billing|payslip|refund|cart|basket|inbox|booking|reservation|appointment|' +
  'subscription|prescription|patient|shipment';
/** Records that no app means to publish. */
export const CONFIDENTIAL_KIND = anyOf(CONFIDENTIAL_KINDS);
/** Behind a login these are one person's business too, but some apps publish theirs. */
export const PRIVATE_KIND = anyOf(
  `${CONFIDENTIAL_KINDS}|transaction|statement|bill|wallet|card|claim|address|addresses|message|conversation|` +
    'note|draft|ticket|todo|task|document|project',
);

/** Pages about a person, which apps often publish. */
export const PERSON_KIND = anyOf('u|user|member|profile|people|person|author|account|customer|employee');

/** What is written to be read by others. */
export const PUBLISHED_KIND = anyOf(
  'post|article|blog|news|story|stories|review|comment|forum|topic|wiki|help|faq|guide|product|' +
    'catalog|catalogue|listing|release|announcement',
);

export const SHARED_ON_PURPOSE = anyOf('public|publish|published|share|shared|invite|invitation|embed');

export const ADMIN_SEGMENT =
  /^((wp|site|super) )?(admin|administrator|administration|back ?office)( php| aspx?)?$/;
/** In a label or a user name. */
export const ADMIN_WORD = anyOf(
  'admin|administrator|superadmin|superuser|staff|manager|moderator|supervisor',
);

/** Segments that name a page of a collection, and not one of its records. */
export const FIXED_SEGMENT =
  /^(new|me|my|mine|own|self|current|all|list|index|search|export|edit|view|page)$/;

export const IDENTITY_ROUTE = /\b(me|whoami|userinfo|current user)$/;

/** A URL that carries one of these is its own permission. */
export const CREDENTIAL_PARAMETER = anyOf('token|signature|sig|hmac|key|apikey|secret|auth|jwt|session|sid');

export const ID_FIELD = /\b(id|uuid|guid|slug|ref|reference|number|no)$/;
export const SIGN_IN_NAME_FIELD = /^(user|user ?name|login|log in|e ?mail( address)?|handle|identifier)$/;

const HOLDERS = 'owner|user|user ?name|author|creator|created by|customer';
/** Says whose a record is. */
export const HOLDER_FIELD = new RegExp(String.raw`\b(${HOLDERS})( (id|name|user ?name|email|login))?$`);
/** Says who has to do with it. */
export const PARTY_FIELD = anyOf(
  `${HOLDERS}|member|participant|assignee|recipient|sender|to|with|viewer|editor`,
);

export const GROUP_FIELD = /\b(team|group|org|organi[sz]ation|workspace|tenant|company)( (id|name|slug))?$/;
export const VISIBILITY_FIELD = /\b(visibility|access|audience|sharing|privacy|status)$/;
export const OPEN_TO_OTHERS = anyOf('public|published|shared|everyone|everybody|anyone|team|member|unlisted');
export const PROFILE_FIELD = anyOf('bio|biography|about|follower|joined');
export const ROLE_FIELD = /\broles?$/;

/** Names that are also ordinary words of a page. */
export const GENERIC_NAME =
  /^(\d+|.{1,2}|admin|administrator|user|test|tester|demo|guest|root|member|owner)$/;

/** From the most telling to the least. */
export const SENSITIVITIES = ['secret', 'sensitive', 'contact'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

/** `passwordPolicy` holds no password, so a secret's word comes last. */
export const FIELD_OF_SENSITIVITY: Record<Sensitivity, RegExp> = {
  secret:
    /\b((secret|password)( (content|text|notes?|value|hash))?|(private|confidential) (content|text|notes?)|(api|private|secret|access) ?key|(access|refresh|auth|api|reset) token|ssn|iban|(card|passport|social security) number)$/,
  sensitive: /\b(date of birth|birth ?date|dob|salary|balance|diagnosis|medication|tax id)\b/,
  contact: /\b((?<!(mail|ip|web|mac) )address|street|post ?code|postal code|zip code|(tele)?phone|mobile)\b/,
};
