export { copyFindings } from './copy-findings.js';
export { maskerOfCopies, type ShownTexts } from './old-copies.js';
export * from './projection.js';
export { type Freshness, Projector } from './projector.js';
