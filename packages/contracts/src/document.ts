import { SEVERITIES, type Severity, type SeverityCounts } from '@sortie/domain';

// What a report says, apart from how it looks. Every string is plain text, which only the writers of Markdown and HTML
// escape, so that no author of a document can let markup through. Snapshots store these: add to them, and change nothing.

export type Tone = Severity | 'good' | 'bad' | 'neutral';

export type Run =
  | string
  | { as: 'strong' | 'code' | 'muted'; text: string }
  | { as: 'tag'; text: string; tone: Tone }
  | { as: 'link'; text: string; sectionId: string };

export const SEVERITY_NAMES: Record<Severity, string> = {
  critical: 'Critical',
  high: 'High',
  medium: 'Medium',
  low: 'Low',
  info: 'Info',
};

export const severityTag = (severity: Severity) =>
  ({ as: 'tag', text: SEVERITY_NAMES[severity], tone: severity }) as const;

/** One line of text. Line breaks in it become spaces. */
export type Line = Run | Run[];

export interface Fact {
  label: string;
  value: Line;
}

export interface Column {
  title: string;
  /** Its share of the table's width, as against the other columns'. */
  width: number;
  isNumeric?: true;
}

export interface Bar {
  label: string;
  value: number;
  tone: Tone;
}

export interface TrendPoint {
  /** A timestamp. */
  at: string;
  /** It stands for the present, and not for a scan. */
  isNow?: true;
  counts: SeverityCounts;
}

export type Block =
  | { type: 'heading'; text: string }
  | { type: 'paragraph'; text: Line }
  | { type: 'callout'; text: Line; tone: Tone }
  /** These two keep their line breaks. */
  | { type: 'prose' | 'code'; text: string }
  | { type: 'list' | 'steps'; items: Line[] }
  | { type: 'facts'; facts: Fact[] }
  | { type: 'figures'; figures: { label: string; value: string }[] }
  | { type: 'table'; columns: Column[]; rows: Line[][] }
  | { type: 'bars'; labelTitle: string; valueTitle: string; bars: Bar[] }
  | { type: 'trend'; points: TrendPoint[] };

export const openFindingsChart = (counts: SeverityCounts): Block => ({
  type: 'bars',
  labelTitle: 'Severity',
  valueTitle: 'Open findings',
  bars: SEVERITIES.map((tone) => ({ label: SEVERITY_NAMES[tone], value: counts[tone], tone })),
});

export interface Section {
  /** Unique in its document. */
  id: string;
  title: string;
  tag?: { text: string; tone: Tone };
  startsPage?: true;
  blocks: Block[];
  /** One level deep. The contents list both levels. */
  sections?: Omit<Section, 'sections'>[];
}

export interface Document {
  /** Such as "Security assessment". */
  kind: string;
  subject: string;
  /** For the cover. */
  facts: Fact[];
  sections: Section[];
}

export const heading = (text: string): Block => ({ type: 'heading', text });

export const paragraph = (text: Line): Block => ({ type: 'paragraph', text });

/** Its first words stand out. */
export function callout(tone: Tone, lead: string, ...rest: Run[]): Block {
  return { type: 'callout', tone, text: [{ as: 'strong', text: lead }, ...rest] };
}
