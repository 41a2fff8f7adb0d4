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

/** At these routes a user may also have a public page, on which others book or pay. */
export const PUBLIC_FORM_KIND = anyOf('booking|reservation|appointment|payment|subscription');

/** A user's list of these may have what they joined, follow or are near, and not what they own. */
export const FOLLOWED_KIND = anyOf(
  'course|group|channel|team|room|event|community|communities|friend|following|favou?rite|bookmark|' +
    'recommendation|suggestion|feed|tag|category|categories|plan|role|store|shop|location',
);

/** Pages about a person, which apps often publish. */
export const PERSON_KIND = anyOf('u|user|member|profile|people|person|author|account|customer|employee');

/** What is written to be read by others. */
export const PUBLISHED_KIND = anyOf(
  'post|article|blog|news|story|stories|review|comment|forum|topic|wiki|help|faq|guide|product|' +
    'catalog|catalogue|listing|release|announcement|question|discussion',
);
/** Pages that hold nobody's data, whoever has the link. */
export const GENERAL_PAGE = anyOf('pricing|price|plan|upgrade|about|changelog|status|contact|support|doc');
export const REPORT_PAGE = anyOf('report|audit|payroll|analytics');

export const SHARED_ON_PURPOSE = anyOf('public|publish|published|share|shared|invite|invitation|embed');

export const ADMIN_SEGMENT =
  /^((wp|site|super) )?(admin|administrator|administration|back ?office)( php| aspx?)?$/;
/** Below these, `admin` is a chapter. */
export const MANUAL_SEGMENT = /^(docs?|documentation|manual|help|guides?|wiki)$/;
/** Right after these, `admin` is a name. */
export const NAMING_SEGMENT = /^(u|users?|authors?|profiles?|members?|people|tags?|category|categories)$/;
/** Parameters that choose the page, as in `index.php?page=admin`. */
export const ROUTING_PARAMETER = /^(page|p|r|route|action|view|module|section|controller)$/;
/** In a label or a user name. */
export const ADMIN_WORD = anyOf(
  'admin|administrator|superadmin|superuser|staff|manager|moderator|supervisor',
);

/** Segments that name a page of a collection, and not one of its records. */
export const FIXED_SEGMENT =
  /^(new|me|my|mine|own|self|current|all|list|index|search|export|edit|view|page)$/;

/** Words of a route that say how a record is shown, and not what it is. */
export const VIEW_WORD =
  /\b(view|show|details?|get|read|print|pdf|download|edit|info|index|by|id|php|aspx?|jsp|html)\b/g;

export const IDENTITY_ROUTE = /\b(me|whoami|userinfo|current user)$/;

/** A URL that carries one of these is its own permission. */
export const CREDENTIAL_PARAMETER = anyOf('token|signature|sig|hmac|key|apikey|secret|auth|jwt|session|sid');

export const ID_FIELD = /\b(id|uuid|guid|slug|ref|reference|number|no)$/;
export const SIGN_IN_NAME_FIELD = /^(user|user ?name|login|log in|e ?mail( address)?|handle|identifier)$/;

const HOLDERS = 'owner|user|user ?name|author|creator|created by|customer';
/** Says whose a record is. */
export const HOLDER_FIELD = new RegExp(String.raw`\b(${HOLDERS})( (id|name|user ?name|email|login))?$`);
/** Says so too, and unlike `author` does not suggest readers. */
export const OWNER_FIELD = /^(data )?(owner|user|customer)( id)?$/;
/** Says who has to do with it. */
export const PARTY_FIELD = anyOf(
  `${HOLDERS}|member|participant|assignee|recipient|sender|to|with|viewer|editor`,
);

export const GROUP_FIELD = /\b(team|group|org|organi[sz]ation|workspace|tenant|company)( (id|name|slug))?$/;
export const VISIBILITY_FIELD = /\b(visibility|access|audience|sharing|privacy|status)$/;
export const OPEN_TO_OTHERS = anyOf('public|published|shared|everyone|everybody|anyone|team|member|unlisted');
export const PROFILE_FIELD = anyOf('bio|biography|about|follower|joined');
export const AUDIENCE_FIELD = anyOf('like|upvote|vote|rating|follower');
export const ROLE_FIELD = /\broles?$/;

/** Names that are also ordinary words of a page. */
export const GENERIC_NAME = new RegExp(
  String.raw`^(\d+|.{1,2}|admin|administrator|user|test|tester|demo|guest|root|member|owner|support|sales|` +
    'info|staff|manager|editor|viewer|customer|client|buyer|seller|security|scanner)$',
);

export const EMAIL = /^[^\s@]+@[^\s@]+$/;

/** From the most telling to the least. */
export const SENSITIVITIES = ['secret', 'financial', 'sensitive', 'contact'] as const;
export type Sensitivity = (typeof SENSITIVITIES)[number];

/** `passwordPolicy` holds no password, so a secret's word comes last. */
export const FIELD_OF_SENSITIVITY: Record<Sensitivity, RegExp> = {
  secret:
    /\b((secret|password)( (content|text|notes?|value|hash))?|(private|confidential) (content|text|notes?)|(api|private|secret|access) ?key|(access|refresh|auth|api|reset) token|ssn|(card|passport|social security) number)$/,
  financial: /\b(iban|salary|balance)\b/,
  sensitive: /\b(date of birth|birth ?date|dob|diagnosis|medication|tax id)\b/,
  contact: /\b((?<!(mail|ip|web|mac) )address|street|post ?code|postal code|zip code|(tele)?phone|mobile)\b/,
};
