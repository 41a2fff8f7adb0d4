import { wordsOf } from './urls.js';

const ENDS_SESSION = /logout|signout|\b(log|sign) ?(out|off)\b/;
const CHANGES_DATA =
  /\b(delete|remove|destroy|unsubscribe|deactivate)|\b(del|erase|purge|drop|truncate|wipe|flush|clear|reset|revoke|cancel|disable|enable|approve|reject|toggle|restart|reboot|shutdown|uninstall|add to (cart|basket))\b/;

/** Some apps act on a GET. Skipping a harmless page by mistake costs less than calling one of those. */
export function soundsStateChanging(name: string): boolean {
  const words = wordsOf(name);
  return ENDS_SESSION.test(words) || CHANGES_DATA.test(words);
}
