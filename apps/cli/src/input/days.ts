import { DAY_NAMES } from '@sortie/domain';

/** From 0 for Sunday. Two letters of a name are enough, in any case. */
export function findDay(text: string): number | undefined {
  const typed = text.trim().toLowerCase();
  const day = DAY_NAMES.findIndex((name) => typed.length >= 2 && name.toLowerCase().startsWith(typed));
  return day === -1 ? undefined : day;
}
