import { runAsProcess } from '@sortie/service-kit';
import { startFindings } from './service.js';

await runAsProcess(startFindings);
