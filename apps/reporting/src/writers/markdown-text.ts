import type { Line, Run } from '@sortie/contracts';
import { withLineFeeds } from '@sortie/domain';
import { paragraphsOf, runsOf, textOf } from './text.js';

/** What CommonMark and GitHub act on within a line, with the marks that turn bare addresses into links. */
const INLINE_MARKS = /[\\`*_[\]<>&|~#$@]|:(?=\/\/)|(?<=www)\./gi;
/** What begins a list, a rule or an underlined heading, or the second line of a table. */
const BLOCK_MARK = /^[-+=:]|(?<=^\d+)[.)](?=\s|$)/;

const escaped = (text: string): string => text.replace(INLINE_MARKS, '\\$&');

function backticksAround(text: string, atLeast: number): string {
  let longest = 0;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return '`'.repeat(Math.max(atLeast, longest + 1));
}

function codeSpan(text: string): string {
  // Readers disagree on how a bar is escaped in a table's code.
  if (text.includes('|') || text.trim() === '') return escaped(text);
  const ticks = backticksAround(text, 1);
  const padding = text.includes('`') ? ' ' : '';
  return ticks + padding + text + padding + ticks;
}

function runOf(run: Run): string {
  const text = textOf(run);
  if (typeof run === 'string') return escaped(text);
  if (run.as === 'code') return codeSpan(text);
  return run.as === 'strong' || run.as === 'tag' ? `**${escaped(text)}**` : escaped(text);
}

export const inline = (line: Line): string =>
  runsOf(line).map(runOf).join('').trim().replace(BLOCK_MARK, '\\$&');

export const prose = (text: string): string =>
  paragraphsOf(text)
    .map((paragraph) => paragraph.trim().split('\n').map(inline).join('  \n'))
    .join('\n\n');

export function codeBlock(text: string): string {
  const fence = backticksAround(text, 3);
  return `${fence}text\n${withLineFeeds(text)}\n${fence}`;
}
