import { runAsProcess } from '@sortie/service-kit';
import { startScheduler } from './service.js';

await runAsProcess(startScheduler);
