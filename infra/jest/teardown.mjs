// Jest kills a worker that is slow to exit, which leaves its PostgreSQL running.
export { removeAbandonedFolders as default } from '@sortie/testing';
