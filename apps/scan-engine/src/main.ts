import { runAsEngine } from '@sortie/engine-kit';
import { scan } from './scan.js';

await runAsEngine(scan);
