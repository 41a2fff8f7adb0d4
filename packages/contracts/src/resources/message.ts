import { z } from 'zod';
import { id, namedObject, severity, timestamp } from '../fields.js';
import type { StreamEvent } from '../stream.js';
import { scanStatus } from './scan.js';

export const findingMessage = namedObject('FindingMessage', {
  id: id.describe("As in the scan's list of findings."),
  severity,
  title: z.string(),
  agent: z.string(),
  timestamp,
});
export type FindingMessage = z.infer<typeof findingMessage>;

/** The data of each event of a scan's stream, by the event's name. */
export const scanMessages = {
  agent_message: namedObject('AgentMessage', {
    agent: z.string(),
    type: z.enum(['thought', 'tool_execution']),
    content: z.string(),
    timestamp,
    tool: z.string().optional(),
  }),
  finding: findingMessage,
  status_change: namedObject('StatusMessage', { status: scanStatus, timestamp }),
  progress: namedObject('ProgressMessage', {
    percent: z.number().describe('From 0 to 100. It never falls.'),
    percentage: z.number().describe('The same as `percent`.'),
    agent: z.string().optional(),
    agentStatus: z.string().optional(),
    timestamp,
  }),
};

export type ScanMessage = StreamEvent<typeof scanMessages>;
