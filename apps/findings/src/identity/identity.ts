export { toolOf } from '@sortie/domain';
