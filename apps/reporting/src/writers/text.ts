import type { Document, Line, Run } from '@sortie/contracts';
import { toPlainLine, withLineFeeds } from '@sortie/domain';

export const titleOf = ({ kind, subject }: Document): string => `${kind}: ${subject}`;

export const runsOf = (line: Line): Run[] => [line].flat();

export const textOf = (run: Run): string => toPlainLine(typeof run === 'string' ? run : run.text);

export const paragraphsOf = (text: string): string[] =>
  withLineFeeds(text)
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim() !== '');

const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const dayOf = (timestamp: string): string => LONG_DATE.format(new Date(timestamp));

export const minuteOf = (timestamp: string): string => `${dayOf(timestamp)}, ${timestamp.slice(11, 16)} UTC`;
