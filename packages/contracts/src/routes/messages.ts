import { shapeQuery } from '../resources/credits.js';
import { type ScanMessage, scanMessages } from '../resources/message.js';
import { hasEnded } from '../resources/scan.js';
import { streamPage } from '../stream.js';
import { defineRoutes } from './define-routes.js';

const shared = { service: 'scan-orchestrator' } as const;

export const messages = defineRoutes('messages', shared, {
  stream: {
    access: 'read',
    method: 'GET',
    path: '/scans/:id/messages',
    summary: 'Follow a scan, as Server-Sent Events',
    description:
      "Replays from the scan's first status, or after `Last-Event-ID`, and closes once it has ended.",
    query: shapeQuery,
    stream: {
      events: scanMessages,
      isFinal: ({ event, data }: ScanMessage) => event === 'status_change' && hasEnded(data.status),
    },
    output: streamPage,
  },
});
