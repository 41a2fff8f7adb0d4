import { runAsProcess } from '@sortie/service-kit';
import { startReporting } from './service.js';

await runAsProcess(startReporting);
