// Code moves, and so do tools' fingerprints of it. A result in code is matched by what it says.
import { groupBy, MASKED_SECRET_ANCHOR, SECRET_ANCHOR } from '@sortie/domain';
import { type Pairing, placeOf, wasDismissed } from './pairing.js';
import type { Described, Known, Result } from './types.js';

export const isMaskedSecret = ({ anchor }: Described): boolean =>
  anchor?.startsWith(MASKED_SECRET_ANCHOR) === true;

/**
 * A package or a hashed secret has an identity of its own, which does not move. An engine's anchors are its own affair,
 * but for a masked secret's, which may be no more than its order.
 */
export function goesByText(each: Described, isFile: boolean): boolean {
  if (!each.isCode || each.packageName !== null) return false;
  return isFile ? !each.anchor?.startsWith(SECRET_ANCHOR) : isMaskedSecret(each);
}

/** Ours, CodeQL's and Semgrep's number for one of several with the same hash. */
const RANK = /(?:#\d+)+$|(?<=[\da-f]{16})[:_]\d+$/;
/** Such as `review/` or `masked/`. Results of different kinds are never one finding. */
const KIND = /^[a-z]+\//;

const kindOf = ({ anchor }: Described): string => KIND.exec(anchor ?? '')?.[0] ?? '';

/** The tool's fingerprint, or a hash of the snippet. */
const hashOf = ({ anchor }: Described): string | undefined =>
  (anchor ?? '').replace(RANK, '').replace(KIND, '') || undefined;

/** A secret's evidence is only its mask. */
const snippetOf = (each: Described): string | undefined =>
  isMaskedSecret(each) ? undefined : (each.snippetHash ?? undefined);

const messageOf = ({ message }: Described): string =>
  message.replace(/\b(?:lines?|columns?|col) \d+(?: ?[-:] ?\d+)?|(?<=\.\w{1,5}):\d+(?::\d+)?/gi, '');

/** Where a tool reports packages as code, only its message says which package, and that has the version in it. */
const subjectOf = (each: Described): unknown =>
  each.vulnerabilityIds.length > 0 && [
    each.vulnerabilityIds,
    each.message.replace(/(?<![\w-])v?\d[\w.+~:-]*/g, ''),
  ];

const TERRAFORM_BLOCK = /^\s*(?:resource|data|module|provider|variable|output)(?: +"[^"\n]+"){1,2}(?= *\{)/;

/** Tools for infrastructure quote a whole resource, in which anything may be edited. */
function resourceOf({ tool, snippet }: Described): string | undefined {
  const block = TERRAFORM_BLOCK.exec(snippet)?.[0].trim();
  if (block ?? !tool.startsWith('checkov')) return block;
  const [kind, name] = [/^\s*kind: *(\S+)/m.exec(snippet)?.[1], /^\s*name: *(\S+)/m.exec(snippet)?.[1]];
  if (kind && name) return `${kind} ${name}`;
  // A Dockerfile is one resource. In CloudFormation, a resource's name is its first key.
  return /^FROM /m.test(snippet) ? 'Dockerfile' : /^\s*"?([\w-]+)"?:(?= *\{? *\n)/.exec(snippet)?.[1];
}

type Clue = (each: Described) => unknown[];

/** From the most exact to the least. A result that lacks a part of a clue is left to the next. */
const CLUES: Clue[] = [
  (each) => [hashOf(each), snippetOf(each) ?? '', messageOf(each)],
  (each) => [snippetOf(each), messageOf(each)],
  (each) => [snippetOf(each), subjectOf(each)],
  (each) => [hashOf(each), subjectOf(each)],
  (each) => [resourceOf(each), subjectOf(each)],
];

const hasOnlyMessage = (each: Described): boolean =>
  hashOf(each) === undefined && snippetOf(each) === undefined;

/** One secret's message would do for another. So would that of one of Trivy's resources, whose name is in its anchor. */
const mayGoByMessage = (each: Described): boolean =>
  snippetOf(each) === undefined && each.message !== '' && !isMaskedSecret(each) && each.tool !== 'trivy';

const messageWithoutSnippet: Clue = (each) => [
  mayGoByMessage(each) ? messageOf(each) : undefined,
  subjectOf(each),
];

const keyedBy = (clue: Clue, isFile: boolean) => (each: Described) => {
  const parts = goesByText(each, isFile) ? clue(each) : [undefined];
  return parts.includes(undefined) ? undefined : [...placeOf(each), kindOf(each), ...parts];
};

export function matchCode(pairing: Pairing, isFile: boolean): void {
  const groupsBy = (clue: Clue) => pairing.groups(keyedBy(clue, isFile), keyedBy(clue, isFile));
  // Taken now, since those that a fingerprint pairs show where the others belong.
  const withSameMessage = [...groupsBy(messageWithoutSnippet)];

  for (const clue of CLUES) {
    for (const [results, known] of groupsBy(clue)) matchTwins(pairing, results, known, { isTelling: true });
  }
  for (const [results, known] of groupsBy((each) => [hasOnlyMessage(each) ? messageOf(each) : undefined])) {
    matchTwins(pairing, results, known, { isTelling: false });
  }

  // Reworded, or another flaw on the same line. Tools put what has no line of its own on the first.
  const sameLine = (each: Described) => [
    hasOnlyMessage(each) && (each.line ?? 1) > 1 ? each.line : undefined,
    subjectOf(each),
  ];
  for (const [results, known] of groupsBy(sameLine)) {
    pairing.pairInOrder(
      results,
      known.filter(({ isPresent, userStatus }) => isPresent && userStatus === 'open'),
    );
  }

  for (const [results, known] of withSameMessage) matchChangedFingerprints(pairing, results, known);
}

/**
 * An edit beside a result changes a fingerprint such as CodeQL's, which leaves only its message. So does a flaw that was
 * fixed while another appeared. A dismissal is inherited only if all kept their order, and these moved as one.
 */
function matchChangedFingerprints(pairing: Pairing, results: Result[], known: Known[]): void {
  const present = known.filter(({ isPresent }) => isPresent);
  if (results.length !== present.length) return;

  const keptOrder = results.every((result, at) => {
    const [inItsPlace, paired] = [present[at], pairing.matches.get(result)];
    return paired ? paired.known === inItsPlace : inItsPlace && pairing.isUnpaired(inItsPlace);
  });
  const shifts = results.flatMap((result, at) =>
    pairing.matches.has(result) ? [] : (result.line ?? 0) - (present[at]?.line ?? 0),
  );
  if (keptOrder && new Set(shifts).size === 1) {
    pairing.pairInOrder(results, present);
    return;
  }

  const undismissed = present.filter((each) => !wasDismissed(each));
  pairByLine(pairing, results, undismissed);
  pairing.pairInOrder(results, undismissed);
}

/**
 * Pairs results and findings that one clue cannot tell apart. Once one of them has come or gone, there may be no saying
 * which, and then none inherits a dismissal. `isTelling` where the clue is more than a message.
 */
function matchTwins(
  pairing: Pairing,
  results: Result[],
  known: Known[],
  { isTelling }: { isTelling: boolean },
) {
  const present = known.filter(({ isPresent }) => isPresent);
  const lines = new Set(results.map(({ line }) => line));
  // With no text round it, nothing shows that a secret on another line is the same one.
  const mayHaveMoved = isTelling || !known.some(isMaskedSecret);
  const areAllDismissed = present.every(
    (each) => wasDismissed(each) && each.userStatus === present[0]?.userStatus,
  );

  if (mayHaveMoved && results.length === present.length) {
    pairing.pairInOrder(results, present);
  } else if (present.every(({ line }) => lines.has(line)) && results.length >= present.length) {
    pairByLine(pairing, results, present);
    pairByLine(pairing, results, known);
    if (isTelling && results.length === known.length) pairing.pairInOrder(results, known);
  } else if (mayHaveMoved && results.length < present.length && areAllDismissed) {
    pairByLine(pairing, results, present);
    pairing.pairInOrder(results, present);
  }

  for (const each of known.filter(wasDismissed)) pairing.withdraw(each);
  pairByLine(pairing, results, present);
  pairing.pairInOrder(results, [...present, ...known.filter(({ isPresent }) => !isPresent)]);
}

function pairByLine(pairing: Pairing, results: Result[], known: Known[]): void {
  const byLine = groupBy(known, ({ line }) => line);
  for (const [line, onLine] of groupBy(results, (result) => result.line)) {
    pairing.pairInOrder(onLine, byLine.get(line) ?? []);
  }
}
