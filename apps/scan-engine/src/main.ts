import { runAsEngine } from '@sortie/engine-kit';
import { scan } from './scan.js';

await runAsEngine((job, emit) => scan(job, emit, process.env.SVC_CHROMIUM_PATH));
