import { idParams } from '../fields.js';
import { defineRoute } from '../operation.js';
import { shapeQuery } from '../resources/credits.js';
import { type ScanMessage, scanMessages } from '../resources/message.js';
import { hasEnded } from '../resources/scan.js';
import { streamPage } from '../stream.js';

export const messages = {
  stream: defineRoute({
    name: 'messages.stream',
    service: 'scan-orchestrator',
    access: 'read',
    method: 'GET',
    path: '/scans/:id/messages',
    summary: 'Follow a scan, as Server-Sent Events',
    description:
      "Replays from the scan's first status, or after `Last-Event-ID`, and closes once it has ended.",
    params: idParams,
    query: shapeQuery,
    stream: {
      events: scanMessages,
      isFinal: ({ event, data }: ScanMessage) => event === 'status_change' && hasEnded(data.status),
    },
    output: streamPage,
  }),
};
