import { runAsProcess } from '@sortie/service-kit';
import { startCompliance } from './service.js';

await runAsProcess(startCompliance);
