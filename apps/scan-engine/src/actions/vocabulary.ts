import { CHANGING_VERBS } from '@sortie/engine-kit';

// The words of API descriptions, model-labelled. Each function takes one word in lower case.

const setOf = (words: string): ReadonlySet<string> => new Set(words.trim().split(/[\s|]+/));

const READING = setOf(`
  autocomplete browse calculate check compare compute convert count describe determine display download echo enumerate
  estimate exist fetch filter find get inspect list look lookup obtain ping preview print provide query read
  retrieve return search see serve show suggest translate view`);

const CHANGING = setOf(`${CHANGING_VERBS}
  abort accept acknowledge activate add apply assign bootstrap buy cleanup clean close confirm consume create
  decline decrement demote deploy dequeue dismiss edit enqueue evict execute expire generate grant impersonate
  increment init initialise initialize initiate insert install invalidate invoke kill make mark migrate modify
  move notify overwrite pause pay populate promote prune publish rebuild recalculate recreate redeem
  refresh regenerate register reindex reload rename renew repair replace reprocess rerun reseed resend restore
  resume resync retry revert rollback rotate save seed send setup start stop submit subscribe sync synchronise
  synchronize trigger unblock unlock update upgrade write`);

/** `/backup` may make one, and `/backups` lists them. */
const EITHER = setOf(`
  archive backup block build change charge checkout claim clone copy cron dispatch dump exec export fix follow
  force import invite launch like load lock merge perform pop process provision pull push refund release run scan set
  switch transfer upload validate verify vote`);

/** Nouns that have no plural or typical noun ending, and common adjectives. */
const NOUNS = setOf(`
  about account achievement activity actor address admin agenda agent airport album all analysis animal announcement
  api app application appointment area article artist asset attachment attribute author available avatar badge
  balance bank banner basket beer billing blog board body book booking branch brand bucket budget building business
  calendar campaign candidate car card cart case catalog catalogue category certificate channel character chart chat
  children city class client club cluster code collection color colour comment community company component config
  configuration connection contact container content contract conversation country county coupon course credential
  csv currency current customer daily dashboard data database dataset date db debug default definition delivery
  department description destination detail device diagram directory district doc doctor document documentation
  domain driver education element email employee employer entity entry environment episode equipment error event
  example expense experience faq feature featured feed feedback field file film flight folder food forecast form
  gallery game genre global goal graph group guest guide health healthcheck healthz help history holiday home
  homepage host hotel house html id image index info information ingredient instance institution integration
  inventory invoice item job journal json key label language latest league lesson level library licence license
  limit listing live livez locale location log logo machine manager manifest map market me meal media meeting member
  menu merchant message meta metadata metric mine model module month movie music my name namespace network new node
  note notification number object office openapi option order organisation organization overview owner package page
  participant partner patient payment pdf people period permission person pet photo picture plan platform player
  playlist policy popular portfolio position post preference price pricing private product profile program progress
  project property provider public publication question quota quote random rate rating raw ready readyz recent
  recipe record region relation repo report repository reservation resource rest restaurant result role room root
  rss rule salary sale schedule schema school score season section self server service session setting shipment shop
  single site size skill song source spec staff state station statistic status stock storage store story student
  subject subscription summary supplier swagger system table tag task teacher team template tenant term text theme
  thread thumbnail ticket time timeline title top topic total tournament transaction translation tree trip type unit
  uptime url usage user userinfo username value vehicle vendor venue version video wallet warehouse weather webhook
  website week whoami widget wiki wishlist word workflow workspace xml yaml year zone`);

/** Not `ship` or `compress`, and not `-tion` or `-ment`: `/activation/{token}` acts. */
const NOUN_ENDING = /(ity|.{3}ship|ology|[^s]s)$/;
const VERB_ENDING = /(ate|ify|i[sz]e)$/;

/** `creates`, `creating` and `create` all give `create`, among forms that are no words. */
const stemsOf = (word: string): string[] => [
  word,
  ...['', 'e'].map((ending) => word.replace(/(ing|es|s)$/, ending)),
  word.replace(/ies$/, 'y'),
  word.replace(/(\w)\1ing$/, '$1'),
];

const isFormOf = (verbs: ReadonlySet<string>) => (word: string) =>
  stemsOf(word).some((stem) => verbs.has(stem));

export const isReadingVerb = isFormOf(READING);
export const isNounOrChangingVerb = isFormOf(EITHER);

/** Also when it is joined to a noun, as in `sendemails`. */
export const isChangingVerb = (word: string): boolean =>
  isFormOf(CHANGING)(word) || joinsNoun(word, CHANGING);

/** As a path has it, where `updates` is a plural. */
export const mayBeCommand = (word: string): boolean =>
  [CHANGING, EITHER].some((verbs) => verbs.has(word) || joinsNoun(word, verbs)) ||
  (VERB_ENDING.test(word) && !NOUNS.has(word) && !READING.has(word));

export const isListedNoun = (word: string): boolean => NOUNS.has(word);

export const isPlainNoun = (word: string): boolean =>
  NOUNS.has(word) || (NOUN_ENDING.test(word) && !mayBeCommand(word));

function joinsNoun(word: string, verbs: ReadonlySet<string>): boolean {
  const isNoun = (text: string) => NOUNS.has(text) || NOUNS.has(text.replace(/s$/, ''));
  return [...verbs].some(
    (verb) =>
      (word.startsWith(verb) && isNoun(word.slice(verb.length))) ||
      (word.endsWith(verb) && isNoun(word.slice(0, -verb.length))),
  );
}
