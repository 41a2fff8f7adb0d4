export { keywordOf, MAX_TAGS, readTags, type Tag } from '@sortie/engine-kit';
