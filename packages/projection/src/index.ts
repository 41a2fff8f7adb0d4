export { readExcerpts } from './fetch.js';
export { maskerOfCopies, type ShownTexts } from './old-copies.js';
export * from './projection.js';
export { type Freshness, Projector } from './projector.js';
