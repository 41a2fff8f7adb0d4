export { copyFindings } from './copy-findings.js';
export { maskerOfCopies, type ShownTexts } from './old-copies.js';
export { FLAG_OLD_COPIES } from './positions.js';
export * from './projection.js';
export { type Freshness, Projector } from './projector.js';
