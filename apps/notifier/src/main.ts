import { runAsProcess } from '@sortie/service-kit';
import { startNotifier } from './service.js';

await runAsProcess(startNotifier);
