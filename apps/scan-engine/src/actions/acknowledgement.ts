import { tryJson } from '@sortie/domain';
import { wordsOf } from '@sortie/engine-kit';
import { isScript, isSuccess, type Page } from '../http/page.js';

/** A reply that only says what was done is short. A longer one is content, whatever its words. */
const MAX_BODY_LENGTH = 20_000;
const MAX_TEXT_LENGTH = 300;
const MAX_FIELDS = 6;

const DONE = `
  activated added approved archived banned cancelled canceled cleaned cleared created deactivated deleted
  deployed dropped emptied enqueued erased executed flushed imported incremented initialised initialized
  initiated inserted installed invalidated killed launched migrated populated promoted pruned published purged
  queued rebooted rebuilt recalculated recreated refreshed refunded regenerated reindexed reinitialized
  reloaded removed renewed reseeded resent reset restarted restored revoked rotated saved seeded sent started
  stopped submitted subscribed synced synchronised synchronized terminated toggled transferred triggered
  truncated unlocked unsubscribed updated upgraded wiped`
  .trim()
  .replace(/\s+/g, '|');
const DONE_NOUNS = 'backup|cleanup|import|initiali[sz]ation|migrations?|rebuild|reindex|restore|setup|sync';

/** "Database populated", "The cache has been cleared", "Deleted 3 rows", "Import complete". */
const SAYS_DONE = new RegExp(
  String.raw`^(\w+ ){0,6}((${DONE})|(${DONE_NOUNS}) (complete|completed|finished|done|successful))( (successfully|ok|now))?$|` +
    String.raw`^(\w+ ){1,5}(${DONE}) (successfully|to|with|for|from|and)\b|` +
    String.raw`^(successfully (${DONE})|(${DONE})( \w+){0,2} \d+)\b`,
);
/** It was not done, was done at another time, or is said of the page itself. */
const SAYS_OTHERWISE =
  /\b(not?|nothing|never|cannot|t|failed|error|last|already|recently|be|being|is|are|get|getting|what|when|if|page|endpoint)\b/;

const NOT_A_STATEMENT = new Set(['script', 'style', 'a', 'button', 'option', 'label']);

type Field = [name: string, value: unknown];

const MESSAGE_FIELD = /^(message|msg|detail|info|result|status|response|success|output)$/i;
/** `deleted`, `rowsDeleted` or `deleted_count`. */
const TALLY_FIELD = new RegExp(String.raw`^((?!is |last )\w+ )?(${DONE}|affected)( (count|rows))?$`);
const ENVELOPE_FIELD = /^(ok|code|count|error|acknowledged|took|timestamp)$/i;
/** From here on a number is a time, as in `created: 1700000000`. */
const MAX_TALLY = 1e8;

/** Whether a reply says that its request changed something. */
export function showsChange(page: Page): boolean {
  const { status, html, text, url } = page;
  if (status === 201 || status === 205) return true;
  // Firewalls answer 202 with a challenge, which is a page or nothing at all.
  if (status === 202 && !html && text.trim() !== '') return true;
  if (!isSuccess(page) || isScript(page) || text.length > MAX_BODY_LENGTH) return false;

  if (html) {
    const shown = html.tags.filter(({ name }) => !NOT_A_STATEMENT.has(name)).map((tag) => tag.text.trim());
    return saysDone([text.split('<', 1).join(''), ...shown], url);
  }
  const data = tryJson(text);
  if (typeof data === 'object' && data !== null) return fieldsSayDone(Object.entries(data), url);
  return saysDone([typeof data === 'string' ? data : text], url);
}

function fieldsSayDone(fields: Field[], url: URL): boolean {
  if (fields.length > MAX_FIELDS) return false;
  const messages = fields.flatMap(([name, value]) =>
    MESSAGE_FIELD.test(name) && typeof value === 'string' ? value : [],
  );
  // Beside other fields, `status: "cancelled"` or `deleted: true` describes a record.
  const isRecord = fields.some(
    (field) => !isTally(field) && !MESSAGE_FIELD.test(field[0]) && !ENVELOPE_FIELD.test(field[0]),
  );
  const sentences = messages.filter((message) => message.includes(' '));
  return isRecord ? saysDone(sentences, url) : fields.some(isTally) || saysDone(messages, url);
}

const isTally = ([name, value]: Field): boolean =>
  TALLY_FIELD.test(wordsOf(name)) && (value === true || (typeof value === 'number' && value < MAX_TALLY));

function saysDone(statements: string[], url: URL): boolean {
  if (statements.join('').length > MAX_TEXT_LENGTH) return false;
  // `?notice=Saved` is repeated by a page that saved nothing.
  const echoed = new Set(wordsOf(url.search).split(' '));
  return statements
    .flatMap((statement) => statement.toLowerCase().split(/[.!,;](?:\s|$)|\n/))
    .some((sentence) => {
      const words = sentence.match(/[a-z\d]+/g) ?? [];
      const own = words.map((word) => (echoed.has(word) ? '_' : word));
      return SAYS_DONE.test(own.join(' ')) && !SAYS_OTHERWISE.test(words.join(' '));
    });
}
