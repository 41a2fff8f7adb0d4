import { chunksOf, present } from '@sortie/domain';
import { z } from 'zod';
import { fitLine } from '../notices/fit.js';
import { LINK_TEXT } from '../notices/link.js';
import { type Message, toMessage } from '../notices/message.js';
import { exchange, failureOf, isSuccess } from '../outbound/exchange.js';
import { defineProvider, httpsUrl, line } from './provider.js';

/** Slack's limits, which count characters after escaping. */
const MAX_HEADER = 150;
const MAX_SECTION = 3000;
const MAX_FIELD = 2000;
const MAX_FIELDS_IN_SECTION = 10;
const DESCRIPTION_ROOM = 500;

export const chat = defineProvider({
  id: 'chat',
  name: 'Slack or Mattermost',
  description: 'Posts to a channel through an incoming webhook.',
  supportedEvents: [
    'scan.started',
    'scan.completed',
    'scan.failed',
    'finding.critical',
    'finding.high',
    'report.ready',
  ],
  credentials: z.strictObject({ webhookUrl: httpsUrl.describe("The incoming webhook's URL.") }),
  config: z.strictObject({
    channel: line(200).optional().describe("Another channel than the webhook's own. Slack apps ignore it."),
  }),
  destinationOf: ({ webhookUrl }) => webhookUrl,
  paceSeconds: 1,
  perFinding: 'one_of_the_worst',

  async send(sending) {
    const { credentials, config } = sending;
    const message = toMessage(sending, DESCRIPTION_ROOM);
    const body = JSON.stringify({
      channel: config.channel,
      text: toText(message),
      blocks: toBlocks(message),
      unfurl_links: false,
      unfurl_media: false,
    });

    const answer = await exchange(sending, { url: new URL(credentials.webhookUrl), body });
    if (!isSuccess(answer)) throw failureOf(answer);
    return { responseCode: answer.status };
  },
});

/** Slack reads `<…>` as a mention or link. Mattermost reads a bare `@`, unless a zero-width space follows it. */
const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;').replaceAll('@', '@\u200B');

/** Mattermost renders no blocks, and reads this as Markdown, in which a bare address would become a link. */
function toText({ headline, facts, link }: Message): string {
  const literal = (text: string) => escaped(text.replace(/[\\`*_~[\]|#$]|:(?=\/\/)|(?<=\bwww)\./gi, '\\$&'));
  const lines = [literal(headline), ...facts.map(({ label, value }) => `${label}: ${literal(value)}`)];
  return (link ? [...lines, link] : lines).join('\n');
}

/** Evidence stays out: a channel has more readers than a finding should. */
function toBlocks({ headline, facts, sections, link }: Message): object[] {
  const header = plainText(headline, MAX_HEADER);
  const description = sections.find(({ heading }) => heading === 'Description');
  const paragraphs = present(header.text !== escaped(headline) && headline, description?.text);
  const fields = facts.map(({ label, value }) => plainText(`${label}: ${value}`, MAX_FIELD));

  return [
    { type: 'header', text: header },
    ...paragraphs.map((text) => ({ type: 'section', text: plainText(text, MAX_SECTION) })),
    ...chunksOf(fields, MAX_FIELDS_IN_SECTION).map((some) => ({ type: 'section', fields: some })),
    ...(link ? [{ type: 'context', elements: [{ type: 'mrkdwn', text: `<${link}|${LINK_TEXT}>` }] }] : []),
  ];
}

/** Cut before it is escaped, so that no escape is cut in half. */
function plainText(text: string, maxLength: number) {
  let length = maxLength;
  while (escaped(fitLine(text, length)).length > maxLength) length = Math.floor(length * 0.9);
  return { type: 'plain_text', text: escaped(fitLine(text, length)), emoji: false };
}
