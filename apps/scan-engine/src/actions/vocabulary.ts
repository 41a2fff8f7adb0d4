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

/** Those that neither a plural nor an ending gives away, and the words that qualify them. */
const NOUNS = setOf(`
  about account activity address admin agenda all api app article author available avatar balance basket billing blog
  board book branch calendar card cart catalog catalogue category certificate channel chart children city
  client code comment company config contact content country csv currency current customer daily dashboard
  data database date db debug default detail device directory doc domain email entry event faq featured feed
  file folder forecast global graph group health healthcheck healthz help history home homepage host html id image
  index info inventory invoice item json key label language latest library licence license limit live livez
  location log logo manifest map me media member menu message meta metadata mine model my name network new
  node note openapi order overview owner page pdf people person pet photo plan player policy popular post
  price pricing private product profile project public quota quote random rate raw ready readyz recent record
  report result role root rss schedule schema score self server service shop single site size spec state status stock
  store summary swagger system tag task team template text thumbnail ticket time timeline title top topic
  total tree type uptime url usage user userinfo username value version weather whoami widget xml yaml`);

const NOUN_ENDING = /(ity|ship|ology|s)$/;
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
