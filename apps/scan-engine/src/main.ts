import { runAsEngine } from '@sortie/engine-kit';
import { scan } from './scan.js';

const { SVC_CHROMIUM_PATH: browserPath } = process.env;

await runAsEngine((job, emit) => scan(job, emit, browserPath === '' ? undefined : browserPath));
