import { wordsOf } from '@sortie/engine-kit';
import { namesHost, SAMPLE_HOST } from '../crawl/form-requests.js';
import { ANY_TEXT } from '../crawl/form-submission.js';
import type { Page } from '../http/page.js';
import type { Rule } from '../verdicts/verdict.js';
import { type Side, startingWith, tellsApart } from './comparison.js';
import type { Outcome, Probe, Test } from './probe.js';
import { isLookup } from './purpose.js';
import { databaseComplainingIn } from './sql-errors.js';
import { balanced, broken, isNumber, isSafeToExtend, pairsFor, UNQUOTED } from './sql-values.js';

const RULE: Rule = {
  id: 'sql-injection',
  title: 'An input becomes part of an SQL query',
  scope: 'page',
  cweId: 'CWE-89',
  cvssVector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
  description:
    "The database reads the value as SQL, so whoever sends it can read or change whatever the app's database user can. The scan showed this with a syntax error, or with values that keep or narrow the query, and read no data.",
  remediation:
    'Pass the value as a bound parameter, and never build a query from text. Choose names of columns and sort orders from a fixed list. Hiding the error is no fix.',
};

/** A page that shows one of two things at random keeps step for so many rounds once in 8 million tries. */
const ROUNDS_FOR_PROOF = 12;
const ROUNDS_FOR_HINT = 2;

const SEARCH = /\b(q|s|query|search|keywords?|terms?|find|filter)\b/;

export const sqlInjection: Test = {
  rule: RULE,
  async run(probe) {
    let doubt: string | undefined;
    for (const value of startingValuesOf(probe)) {
      const outcome = await tryFrom(value, probe);
      if (outcome.sighting) return outcome;
      doubt ??= outcome.doubt;
    }
    return { doubt };
  },
};

/** A condition shows only if the value matches something. The scan's own sample seldom does, unlike 1 or nothing. */
function startingValuesOf({ subject: { request }, input: { name, value, place } }: Probe): string[] {
  if (value.includes(SAMPLE_HOST) && isSafeToExtend(value)) return [value];
  if (namesHost(name) || value.includes('://')) return [SAMPLE_HOST];
  if (isNumber(value)) return [value];
  // In a write, 1 in place of the app's own value might choose another record.
  if (!isLookup(request)) return [value === ANY_TEXT ? '1' : ANY_TEXT];
  if (value !== ANY_TEXT && value !== '' && isSafeToExtend(value)) return [value];
  // Nothing may match every row, or name a whole folder, so only a search gets it.
  const isSearch =
    place !== 'path' && [name, ...(request.labels ?? [])].some((text) => SEARCH.test(wordsOf(text)));
  return isSearch ? ['1', ''] : ['1'];
}

/** A value that the app put in a body is its data, so a finding has a word in its place. */
const shown = (value: string, { input }: Probe): string =>
  input.place === 'body' && value === input.value && value !== '1' && !value.includes(ANY_TEXT)
    ? 'VALUE'
    : value;

const legendFor = (value: string, probe: Probe): string =>
  shown(value, probe) === value ? '' : '\nVALUE stands for what the app itself sends there.';

async function tryFrom(value: string, probe: Probe): Promise<Outcome> {
  const { subject, input } = probe;
  const unanswered = {
    doubt: `${subject.request.url.pathname} did not answer every probe in ${input.name}.`,
  };
  const sendPlain = () => probe.send(value, { isHarmless: true });
  const sendBroken = () => probe.send(broken(value));

  const plain = value === input.value ? subject.ordinary : await sendPlain();
  const withQuotes = await sendBroken();
  if (!plain || !withQuotes) return unanswered;
  const showsError = databaseComplainingIn(withQuotes) !== undefined;
  const isNewError = showsError && !databaseComplainingIn(plain);
  const byError = isNewError && (await proveByError(value, probe));
  if (byError) return byError;

  const plainSide = () => startingWith(plain, sendPlain);
  const brokenSide = () => startingWith(withQuotes, sendBroken);
  // Where even a broken query gets the usual reply, a condition could not show.
  const mindsQuotes = await tellsApart([plainSide(), brokenSide()], ROUNDS_FOR_HINT);
  if (mindsQuotes === undefined) return unanswered;
  if (!mindsQuotes) return doubtIf(showsError, 'shows an SQL error for any value of', probe);

  const byPair = await proveByPairs(value, plainSide, probe);
  if (byPair) return byPair;
  const sendBalanced = () => probe.send(balanced(value));
  const mindsOddQuotes = await tellsApart([brokenSide(), sendBalanced], ROUNDS_FOR_HINT);
  return doubtIf(isNewError || mindsOddQuotes !== false, 'may still fail on a quote in', probe);
}

const doubtIf = (condition: boolean, what: string, { subject, input }: Probe): Outcome =>
  condition ? { doubt: `${subject.request.url.pathname} ${what} ${input.name}.` } : {};

/** The error must come and go with the syntax: a page may show one for any odd character, or in an article. */
async function proveByError(value: string, probe: Probe): Promise<Outcome | undefined> {
  const isClean = (page: Page | undefined) => page && page.status !== 429 && !databaseComplainingIn(page);
  const quoted = (text: string) => ({ broken: broken(text), balanced: balanced(text) });
  for (const valuesOf of [quoted, () => UNQUOTED]) {
    const [values, told] = [valuesOf(value), valuesOf(shown(value, probe))];
    const followsSyntax = async () =>
      isClean(await probe.send(values.balanced)) && databaseComplainingIn(await probe.send(values.broken));
    const database = (await followsSyntax()) && (await followsSyntax());
    if (!database || !isClean(await probe.send(values.balanced))) continue;
    return {
      sighting: {
        evidence: `With ${probe.input.name}=${told.broken} the reply shows a syntax error of ${database}, each time.\nWith ${told.balanced}, which is valid SQL there, it shows none.${valuesOf === quoted ? legendFor(value, probe) : ''}`,
        reproduction: [
          probe.stepWith(told.broken),
          "See the database's syntax error in the reply.",
          probe.stepWith(told.balanced),
          'See that the error is gone.',
        ],
      },
    };
  }
  return undefined;
}

async function proveByPairs(
  value: string,
  plainSide: () => Side,
  probe: Probe,
): Promise<Outcome | undefined> {
  let doubt: Outcome | undefined;
  for (const { valueFor, what, guards } of pairsFor(value, isLookup(probe.subject.request))) {
    const isSafe = await changeReply(guards, plainSide, probe);
    const sideOf = (isTrue: boolean) => {
      let turn = 0;
      return () => probe.send(valueFor(value, isTrue, turn++));
    };
    const isProven = isSafe ? await tellsApart([sideOf(true), sideOf(false)], ROUNDS_FOR_PROOF) : undefined;
    if (isProven === undefined) doubt = doubtIf(true, 'could not be tested with a condition in', probe);
    if (!isProven) continue;

    const [whenTrue, whenNot] = [valueFor(shown(value, probe), true), valueFor(shown(value, probe), false)];
    return {
      sighting: {
        evidence: `The reply follows ${what} in ${probe.input.name} that only SQL can work out, in all of ${ROUNDS_FOR_PROOF} pairs.\nTrue: ${whenTrue}\nNot true: ${whenNot}${legendFor(value, probe)}`,
        reproduction: [
          probe.stepWith(whenTrue),
          probe.stepWith(whenNot),
          'See that the replies differ, though only SQL can tell the values apart.',
        ],
      },
    };
  }
  return doubt;
}

async function changeReply(values: string[], plainSide: () => Side, probe: Probe): Promise<boolean> {
  for (const value of values) {
    if (!(await tellsApart([plainSide(), () => probe.send(value)], ROUNDS_FOR_HINT))) return false;
  }
  return true;
}
