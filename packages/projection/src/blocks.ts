// What both reports and compliance exports are made of.
import type { Block, Line, Run, Tone } from '@sortie/contracts';

export const heading = (text: string): Block => ({ type: 'heading', text });

export const paragraph = (text: Line): Block => ({ type: 'paragraph', text });

/** Its first words stand out. */
export function callout(tone: Tone, lead: string, ...rest: Run[]): Block {
  return { type: 'callout', tone, text: [{ as: 'strong', text: lead }, ...rest] };
}
