import { runAsProcess } from '@sortie/service-kit';
import { withBuiltInEngine } from './engines/built-in-engine.js';
import { startOrchestrator } from './service.js';

await runAsProcess(({ env }) => startOrchestrator({ env: withBuiltInEngine(env) }));
