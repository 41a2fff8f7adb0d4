import { type Draft, identityOf } from '../../results/draft.js';
import { labelled, paragraphs } from '../../results/prose.js';
import { SECRET_SEVERITY, secretByFingerprint, secretFinding } from '../../results/secret-finding.js';
import { type Fields, listOf, objectOf, textOf, textsOf } from '../../syntax/json-values.js';
import { dependsOnMethod, isSiteWide } from '../zap/rules.js';
import type { Dialect } from './dialects/dialect.js';
import type { Files } from './files.js';
import { locationOf, purlOf, relatedPlacesOf, snippetOf } from './location.js';
import { isNucleiMatch, toNucleiDraft } from './nuclei.js';
import { propertiesOf } from './properties.js';
import { type Rule, textOfMessage } from './rules.js';
import { reportsSecret, withoutQuotedSecrets } from './secrets.js';
import { triageOf } from './triage.js';

export interface Run {
  /** As the file names it. */
  tool: string;
  dialect: Dialect | undefined;
  ruleOf: (result: Fields) => Rule;
  globalMessages: Fields;
  files: Files;
  category: string | undefined;
}

const ZAP_DRIVER = /^(?:OWASP )?ZAP(?:roxy)?$/i;
const GITLEAKS = /gitleaks/i;
/** A template can name one argument many times. */
const MAX_EXPANSION = 65_536;

export const kindOf = ({ kind }: Fields): string => textOf(kind)?.toLowerCase() ?? 'fail';

export function toDraft(result: Fields, run: Run, position: string): Draft {
  const rule = run.ruleOf(result);
  const kind = kindOf(result);
  if (isNucleiMatch(kind, run.tool))
    return { ...toNucleiDraft(result, rule, position), category: run.category, triage: triageOf(result) };

  const ruleId = textOf(result.ruleId) ?? textOf(objectOf(result.rule).id) ?? rule.id;
  const own = propertiesOf(result);
  const wording = messageOf(objectOf(result.message), rule, run) ?? textOf(result.message);
  const snippet = snippetOf(result, 'region');
  const isAboutSecret = reportsSecret(run.tool, ruleId ?? '', own, rule);
  const message = isAboutSecret && wording ? withoutQuotedSecrets(wording, snippet) : wording;
  // A short secret could be guessed from an anchor that is its hash.
  const where = locationOf(result, run.files, message ?? '', isAboutSecret ? undefined : snippet);
  const isZapSiteAlert = where.scope === 'page' && ZAP_DRIVER.test(run.tool) && isSiteWide(ruleId ?? '');

  const draft: Draft = {
    position,
    tool: run.tool,
    category: run.category,
    ruleId,
    title: summaryOf(rule, run) ?? message?.split('\n', 1)[0] ?? rule.name,
    severity:
      own.severity ??
      rule.severity ??
      own.rating ??
      ratingByRule(textOf(result.level), kind, rule) ??
      (isAboutSecret ? SECRET_SEVERITY : 'warning'),
    ...where,
    // What the tool could not decide must not take over a failure's finding, or its triage.
    ...(kind !== 'fail' && { anchor: `${kind}/${where.anchor ?? ''}` }),
    ...(isZapSiteAlert && {
      scope: 'site',
      method: dependsOnMethod(ruleId ?? '') ? where.method : undefined,
    }),
    cwes: [...own.cwes, ...rule.cwes],
    cvssVector: own.cvssVector ?? rule.cvssVector,
    cvssScore: own.cvssScore ?? rule.cvssScore,
    description: paragraphs(
      message,
      rule.description,
      labelled('Related', relatedPlacesOf(result, run.files)),
    ),
    references: textsOf(rule.helpUri),
    evidence: paragraphs(
      snippet ?? (isAboutSecret ? undefined : snippetOf(result, 'contextRegion')),
      labelled('Request', transcriptOf(objectOf(result.webRequest))),
      labelled('Response', transcriptOf(objectOf(result.webResponse))),
    ),
    remediation: paragraphs(textOfMessage(objectOf(listOf(result.fixes)[0]).description), rule.help),
    triage: triageOf(result),
    secrets: isAboutSecret ? textsOf(snippet) : [],
  };
  const context = snippetOf(result, 'contextRegion');
  // With none of its text, a secret has only the tool's fingerprint to go by. That of Gitleaks is the commit's.
  const hasOnlyFingerprint = !snippet && !context && where.anchor !== undefined && !GITLEAKS.test(run.tool);
  const isLeak = isAboutSecret && draft.scope === 'code';
  const general: Draft = {
    ...draft,
    isAboutSecret,
    ...(isLeak &&
      (hasOnlyFingerprint ? secretByFingerprint(draft) : secretFinding({ secret: snippet, context }))),
    formerly: isLeak ? identityOf(draft) : undefined,
  };
  if (!run.dialect) return general;

  const { tool, category, read } = run.dialect;
  const renamed = { tool, category: run.category ?? category, formerly: identityOf(draft) };
  const purl = purlOf(result, run.files);
  const given = { result, rule, ruleId: ruleId ?? '', message: wording ?? '', path: where.url, purl };
  const parts = kind === 'fail' && ruleId !== undefined ? read(given) : undefined;
  if (!parts) return { ...general, ...renamed };
  return {
    ...draft,
    ...parts,
    ...renamed,
    category: run.category ?? parts.category ?? category,
    severity: parts.severity ?? draft.severity,
    // These tools put a package at line 1 when they know of none.
    line: parts.component && draft.line === '1' ? undefined : draft.line,
    // The message stays first, since a finding that was stored by its order is recognised by it.
    description: paragraphs(message, parts.description),
  };
}

/** Some versions of Gitleaks describe a rule in its name, and give its pattern as its summary. */
const summaryOf = ({ name, summary }: Rule, { tool }: Run): string | undefined =>
  GITLEAKS.test(tool) && summary !== undefined ? (name ?? summary) : summary;

function ratingByRule(level: string | undefined, kind: string, rule: Rule): string | undefined {
  // A result that departs from its rule's level departs from its rating too.
  if (level && rule.level && level !== rule.level) return level;
  // As SARIF says, only a failure takes its rule's level.
  return rule.rating ?? level ?? (kind === 'fail' ? rule.level : 'none');
}

/** A message may be the id of a template, in which `{0}` stands for an argument and `{{` for a brace. */
function messageOf(message: Fields, rule: Rule, run: Run): string | undefined {
  const id = textOf(message.id) ?? '';
  const template = textOfMessage(message) ?? textOfMessage(rule.messages[id] ?? run.globalMessages[id]);
  const values = listOf(message.arguments);
  if (values.length === 0) return template;

  let expansion = 0;
  return template?.replace(/\{\{|\}\}|\{(\d+)\}/g, (placeholder, index: string | undefined) => {
    if (index === undefined) return placeholder.charAt(0);
    const value = expansion < MAX_EXPANSION ? textOf(values[Number(index)]) : undefined;
    expansion += value?.length ?? 0;
    return value ?? placeholder;
  });
}

function transcriptOf(message: Fields): string | undefined {
  const { method, target, statusCode, reasonPhrase, headers, body } = message;
  const startLine = textsOf([method, target, statusCode, reasonPhrase]).join(' ');
  const headerLines = Object.entries(objectOf(headers)).map(
    ([name, value]) => `${name}: ${textsOf(value).join(', ')}`,
  );
  return paragraphs([startLine, ...headerLines].join('\n'), textOf(objectOf(body).text));
}
