import { setFlagsFromString } from 'node:v8';
import { runAsEngine } from '@sortie/engine-kit';
import { scan } from './scan.js';

// On a large machine V8 lets garbage grow to several times the live heap, which would leave the browser no room.
setFlagsFromString('--heap-growing-percent=25');

const { SVC_CHROMIUM_PATH: browserPath } = process.env;

await runAsEngine((job, emit) => scan(job, emit, browserPath === '' ? undefined : browserPath));
