import { MASK } from '@sortie/domain';
import { invalidAt, strayValueAt } from '../../file-error.js';
import { codeFinding } from '../../results/code-finding.js';
import type { Draft } from '../../results/draft.js';
import { labelled, paragraphs } from '../../results/prose.js';
import { SECRET_SEVERITY, secretFinding } from '../../results/secret-finding.js';
import { type Fields, hasAnyKey, isObject, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { parseJson } from '../../syntax/parse-json.js';
import type { FileHead, Format } from '../format.js';

const GITLEAKS = 'gitleaks';
const HARD_CODED_CREDENTIALS = 'CWE-798';

/** Up to version 7 a leak begins with its line of code, which may be longer than the head. */
const BEGINS_WITH_LINE = /^\s*\[\s*\{\s*"line": ?"/;

export const gitleaksJson: Format = {
  // Up to version 7 it writes `null` when it finds nothing.
  detect: (head) => head.text.trim() === 'null' || beginsWithLeak(head),
  isList: true,

  read(text, collector) {
    // An empty report does not show success: Gitleaks writes one also where it could not read the history.
    collector.addTool(GITLEAKS);
    return parseJson(text, {
      '$.*'({ value, line }) {
        if (!isObject(value)) throw invalidAt(`line ${line}`, 'a result is not an object');
        collector.add(toDraft(value, collector.count(line)));
      },
      $({ value, line }) {
        if (value !== null && !Array.isArray(value)) throw strayValueAt(line);
      },
    });
  },
};

function beginsWithLeak({ json, text }: FileHead): boolean {
  if (!Array.isArray(json)) return false;
  const first = objectOf(json[0]);
  return (
    hasAnyKey(first, ['offender', 'commitMessage', 'Entropy']) ||
    (hasAnyKey(first, ['RuleID', 'Description']) && hasAnyKey(first, ['Secret', 'StartLine', 'EndLine'])) ||
    ['RuleID', 'File', 'Match'].every((key) => key in first) ||
    (BEGINS_WITH_LINE.test(text) && Object.keys(first).length <= 1)
  );
}

/** Keys in lower case are those of version 7 and before. A commit's author and message name people, and are not read. */
function toDraft(leak: Fields, position: string): Draft {
  const [secret, match] = [textOf(leak.Secret ?? leak.offender), textOf(leak.Match)];
  const [title, commit] = [textOf(leak.Description ?? leak.rule), textOf(leak.Commit ?? leak.commit)];
  const place = {
    path: textOf(leak.File ?? leak.file),
    line: textOf(leak.StartLine ?? leak.lineNumber),
  };

  return {
    position,
    tool: GITLEAKS,
    ruleId: textOf(leak.RuleID ?? leak.rule),
    title,
    severity: SECRET_SEVERITY,
    ...codeFinding(place),
    ...identify(leak, secret, commit),
    cwes: [HARD_CODED_CREDENTIALS],
    description: paragraphs(title, labelled('Commit', commit)),
    references: textsOf(leak.Link ?? leak.leakURL),
    // A whole line may hold other secrets, so only the match is shown.
    evidence: secret && (match?.includes(secret) ? match.replaceAll(secret, MASK) : MASK),
    remediation:
      'Revoke the secret, and keep the new one out of the code. Removing it leaves it in the history.',
  };
}

/** A redacted secret goes by the text round it and by its entropy, which is still that of the secret itself. */
function identify(leak: Fields, secret: string | undefined, commit: string | undefined): Partial<Draft> {
  const column = textOf(leak.StartColumn);
  const context = textOf(leak.Match ?? leak.line);
  const entropy = Number(textOf(leak.Entropy) ?? 0);
  const isBare = context === undefined || context === secret;
  const known = isBare && !entropy ? undefined : `${context ?? secret ?? ''} ${entropy.toFixed(3)}`;
  // Many secrets have the same entropy, so with no text round it nothing shows that two commits hold the same one.
  return {
    ...secretFinding({ secret, context: known }),
    order: isBare ? { column, message: commit } : { column, commit },
  };
}
