export type { EndedScan, FollowedTarget, Projection, PresentStep, ScanStep } from './projection.js';
export { Projector, type Freshness } from './projector.js';
export { readExcerpts } from './read.js';
export * from './rules.js';
