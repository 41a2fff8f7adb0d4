import type { Severity } from '@sortie/domain';

export interface SampleFinding {
  ruleId: string;
  title: string;
  severity: Severity;
  cweId: string;
  affectedUrl: string;
  description: string;
  evidence: string;
  remediation: string;
}

const WORDS = `
  the a of to in is that without before after when which page request response server browser attacker user input
  value field query header script form path file account record check escape encode validate allow deny send return
  reflect store render parse redirect expose accept reject trusted unsafe remote internal output template database`
  .trim()
  .split(/\s+/);

/** One in twenty is critical, and three are high. */
const SEVERITY_CYCLE = Object.entries({ critical: 1, high: 3, medium: 7, low: 6, info: 3 }).flatMap(
  ([severity, share]) => Array<Severity>(share).fill(severity as Severity),
);
const CWES = [79, 89, 22, 352, 601, 200, 611];
const RULES = 200;
const SECTIONS = ['shop', 'account', 'search', 'admin', 'help', 'orders', 'files'];

const pick = <Item>(items: Item[], index: number) => items[index % items.length] as Item;

/** The same findings every time: distinct in identity and in wording, each with about 1.5 KB of text. */
export function* sampleFindings(count: number): Generator<SampleFinding> {
  let seed = 1;
  function prose(length: number): string {
    let text = 'The';
    while (text.length < length) text += ` ${pick(WORDS, (seed = (seed * 48_271) % 2_147_483_647))}`;
    return `${text}.`;
  }

  for (let index = 0; index < count; index++) {
    const path = `/${pick(SECTIONS, index)}/page-${index.toString(36)}`;
    yield {
      ruleId: `rule-${index % RULES}`,
      title: prose(45),
      severity: pick(SEVERITY_CYCLE, index),
      cweId: `CWE-${pick(CWES, index % RULES)}`,
      affectedUrl: `https://app.example${path}?q=${index}`,
      description: prose(650),
      evidence: `HTTP/1.1 200 OK\nContent-Type: text/html\n\n<p class="result">${prose(430)}</p>`,
      remediation: prose(220),
    };
  }
}
