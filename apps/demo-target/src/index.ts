export { DEMO_LIBRARY_FEED, MADE_UP_PASSWORD, MADE_UP_SECRET } from './areas/reading/files.js';
export { STAFF } from './areas/staff/accounts.js';
export { TRADERS } from './areas/trade/traders.js';
export { MEMBER_PATHS, MEMBER_SECRETS, memberLoginsAt } from './members/logins.js';
export type { Members } from './members/members.js';
export { type DemoTarget, type DemoTargetOptions, startDemoTarget } from './server.js';
export {
  ACCESS_WEAKNESSES,
  ACTIVE_WEAKNESSES,
  MEMBER_WEAKNESSES,
  READING_WEAKNESSES,
  TLS_WEAKNESSES,
  type Weakness,
  WEAKNESSES,
} from './weaknesses.js';
