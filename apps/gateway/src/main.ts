import { runAsProcess } from '@sortie/service-kit';
import { startGateway } from './service.js';

await runAsProcess(startGateway);
