const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;
const NUMBER = /\d+(?:(?:[.,٫]|[ '’٬](?=\d{3}(?!\d)))\d+)*/g;
const GROUPED = /^[1-9]\d{0,2}(?:([., '’٬])\d{3})(?:\1\d{3})*$/;

/** Whether a language writes a half as "0,5". */
export function hasDecimalComma(language: string): boolean {
  return new Intl.NumberFormat(`${language}-u-nu-latn`).format(0.5).includes(',');
}

/**
 * Rewrites each number in a text as "1234.5". Its own shape nearly always says how to read it, but
 * "1,234" and "1.234" go by `decimalComma`.
 */
export function withPlainNumbers(text: string, decimalComma: boolean): string {
  const decimalMark = decimalComma ? ',' : '.';
  return text
    .replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(NUMBER, (number) => {
      const [, whole = '', mark, fraction] = /^(.*)([.,٫])(\d+)$/.exec(number) ?? [];
      const isWhole = /^\d+$/.test(whole);
      if (GROUPED.test(number) && !(isWhole && mark === decimalMark))
        return number.replace(/\D/g, '');
      const isDecimal = mark && (isWhole || (GROUPED.test(whole) && !whole.includes(mark)));
      // What is left is a date, say, or a list.
      return isDecimal ? `${whole.replace(/\D/g, '')}.${fraction}` : number;
    });
}
