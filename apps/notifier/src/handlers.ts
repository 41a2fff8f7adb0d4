import { listLogs } from './deliveries/log.js';
import { redeliver } from './deliveries/redeliver.js';
import { createIntegration } from './integrations/create-integration.js';
import { deleteIntegration } from './integrations/delete-integration.js';
import { getIntegration, listIntegrations, listProviders } from './integrations/read-integrations.js';
import { testIntegration } from './integrations/test-integration.js';
import { updateIntegration } from './integrations/update-integration.js';
import { onFindingsChanged } from './planning/follow-changes.js';
import { eventConsumers } from './planning/on-events.js';
import { sendFindings } from './planning/send-findings.js';

export const operations = [
  [listProviders, createIntegration, listIntegrations, getIntegration, updateIntegration, deleteIntegration],
  [testIntegration, sendFindings, listLogs, redeliver],
].flat();

export const consumers = [onFindingsChanged, ...eventConsumers];
