export { buildAsyncApiDocument } from './docs/asyncapi.js';
export { buildOpenApiDocument } from './docs/openapi.js';
export { checkPortIsFree } from './http/listen.js';
export { startGateway } from './service.js';
export { type GatewayAddress, gatewaySettings, readGatewayAddress } from './settings.js';
