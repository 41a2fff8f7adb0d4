export { type DemoTarget, type DemoTargetOptions, startDemoTarget } from './server.js';
export { TLS_WEAKNESSES, type Weakness, WEAKNESSES } from './weaknesses.js';
