import { withoutCardNumbers } from '../../results/card-numbers.js';
import type { Draft } from '../../results/draft.js';
import { htmlToText } from '../../results/html-to-text.js';
import { labelled, linesOf, paragraphs } from '../../results/prose.js';
import { type Fields, textOf, textsOf } from '../../syntax/json-values.js';
import { withLibrary } from './library.js';
import {
  dependsOnMethod,
  identifyRule,
  isAboutCookie,
  isAboutLibrary,
  isSiteWide,
  quotesSecret,
} from './rules.js';

export const ZAP = 'zap';

const SEVERITY_BY_RISK_CODE = ['info', 'low', 'medium', 'high'];
const FALSE_POSITIVE_CONFIDENCE = '0';

/** What an alert says of all its instances. */
export type Alert = Omit<Draft, 'position'> & { hasOneInstance: boolean };

export function toAlert(alert: Fields): Alert {
  const title = textOf(alert.name) ?? textOf(alert.alert);
  const reference = textOf(alert.alertRef) ?? textOf(alert.pluginid);
  const riskAndConfidence = textOf(alert.riskdesc);
  const isFalsePositive =
    textOf(alert.confidence) === FALSE_POSITIVE_CONFIDENCE || /false positive/i.test(riskAndConfidence ?? '');

  return {
    tool: ZAP,
    ...(reference && identifyRule(reference, title ?? '')),
    title,
    severity: SEVERITY_BY_RISK_CODE[Number(textOf(alert.riskcode))] ?? riskAndConfidence,
    scope: isSiteWide(reference ?? '') ? 'site' : 'page',
    cwes: textsOf(alert.cweid),
    description: htmlToText(textOf(alert.desc)),
    references: linesOf(htmlToText(textOf(alert.reference))),
    evidence: htmlToText(textOf(alert.otherinfo)),
    remediation: htmlToText(textOf(alert.solution)),
    triage: isFalsePositive ? { status: 'false_positive' } : undefined,
    hasOneInstance: textOf(alert.count) === '1',
  };
}

export function toDraft({ hasOneInstance, ...alert }: Alert, instance: Fields, position: string): Draft {
  const { ruleId = '', scope } = alert;
  const [parameter, evidence] = [textOf(instance.param), textOf(instance.evidence)];
  // The alert's own `otherinfo` is that of its first instance, and is all that older reports have.
  const otherInfo = 'otherinfo' in instance ? textOf(instance.otherinfo) : alert.evidence;
  const isValue = quotesSecret(ruleId) && evidence !== parameter;

  const draft: Draft = {
    ...alert,
    position,
    url: textOf(instance.uri),
    method: dependsOnMethod(ruleId) ? textOf(instance.method) : undefined,
    // A header's name adds nothing to its rule, and ZAP's releases spell it differently.
    parameter: scope === 'site' && !isAboutCookie(ruleId) ? undefined : parameter,
    payload: textOf(instance.attack),
    evidence: withoutCardNumbers(
      paragraphs(
        labelled('Evidence', evidence),
        otherInfo,
        labelled('Request', messageOf(instance, 'request')),
        labelled('Response', messageOf(instance, 'response')),
      ),
    ),
    secrets: [...(isValue ? textsOf(evidence) : []), ...secretsInProse(ruleId, otherInfo ?? '')],
  };
  return isAboutLibrary(ruleId) ? withLibrary(draft, instance, otherInfo, hasOneInstance) : draft;
}

/** JSON has `request-header` where XML has `requestheader`. */
const messageOf = (instance: Fields, side: 'request' | 'response'): string | undefined =>
  paragraphs(
    ...['header', 'body'].map((part) => textOf(instance[`${side}-${part}`] ?? instance[side + part])),
  );

/** Cookie alerts list `name=value` with no header before it, and others write `password [value]`. */
function secretsInProse(ruleId: string, prose: string): string[] {
  const pattern = isAboutCookie(ruleId) ? /^[ \t]*[^\s=]+=([^\s;]+)/gm : /\bpassword \[([^\n\]]{1,500})\]/g;
  return [...prose.matchAll(pattern)].flatMap(([, value]) => value ?? []);
}
