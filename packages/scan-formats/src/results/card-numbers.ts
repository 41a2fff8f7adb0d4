import { MASK } from '@sortie/domain';

/** From 13 to 19 digits, whole or in the groups that cards print. No card network's numbers begin with another digit. */
const CARD_NUMBER =
  /(?<![\da-z]|\d[.-])[2-6]\d{3}(?:\d{9,15}|([ -])\d{4}\1\d{4}\1\d{4}|([ -])\d{6}\2\d{4,5})(?![\da-z]|[.-]\d)/gi;

/** For what a scanner quotes of a response. Only its check digit tells a card's number from an id. */
export const withoutCardNumbers = (text: string | undefined): string | undefined =>
  text?.replace(CARD_NUMBER, (number) => (passesLuhnCheck(number) ? MASK : number));

function passesLuhnCheck(number: string): boolean {
  const digits = (number.match(/\d/g) ?? []).map(Number).reverse();
  const weighted = digits.map((digit, index) => (index % 2 === 0 ? digit : digit * 2 - (digit > 4 ? 9 : 0)));
  return weighted.reduce((sum, digit) => sum + digit, 0) % 10 === 0;
}
