const MONTH = '0[1-9]|1[0-2]';
const DAY = String.raw`0[1-9]|[12]\d|3[01]`;
const MONTH_NAMES = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const DAY_LENGTH = 24 * 60 * 60 * 1000;

const dayNumber = (year: string, month: number, day: string): number =>
  Date.UTC(2000 + Number(year.slice(-2)), month - 1, Number(day)) / DAY_LENGTH;

/** 2024-05-01 or 20240501 anywhere in a name, and 24-05-01 or 240501 at its start. */
const IN_NAME = new RegExp(String.raw`(?<![\d.])(20\d\d|^2\d)(-?)(${MONTH})\2(${DAY})(?!\d)`);

interface DatedPlace {
  /** The path up to the dated name. */
  readonly place: string;
  readonly day: number;
}

/** The dated folders and file of a path, from the outside in. Days are counted from 1970. */
export function datesInPath(path: string): DatedPlace[] {
  const names = /\d\d-?\d\d/.test(path) ? path.split('/') : [];
  return names.flatMap((name, index) => {
    const [, year, , month, day] = IN_NAME.exec(name) ?? [];
    return year && day ? { place: names.slice(0, index + 1).join('/'), day: dayNumber(year, Number(month), day) } : [];
  });
}

const LABEL = String.raw`(?<![a-z])(?<!(?:start|end|due|target)[ _])(?:dated?|created|written|updated|revised|modified|reviewed)(?:[ _]?(?:at|on))?\W{1,6}`;
const IN_FIGURES = String.raw`(20\d\d)-(${MONTH})-(${DAY})`;
const IN_WORDS = String.raw`(${MONTH_NAMES.join('|')})[a-z]{0,6}\.? (\d\d?),? (20\d\d)`;
const LABELLED = new RegExp(`${LABEL}(?:${IN_FIGURES}|${IN_WORDS})`, 'g');
const OPENING = 1500;

/** The latest day that a plan's path, or a label near its top, gives. A plan that is taken up again gets a new one. */
export function dayOf(path: string, text: string): number | undefined {
  const days = datesInPath(path).map(({ day }) => day);
  for (const match of text.slice(0, OPENING).toLowerCase().matchAll(LABELLED)) {
    const [, year, month, day = '', name = '', dayInWords = '', yearInWords = ''] = match;
    days.push(
      year ? dayNumber(year, Number(month), day) : dayNumber(yearInWords, MONTH_NAMES.indexOf(name) + 1, dayInWords),
    );
  }
  return days.length > 0 ? Math.max(...days) : undefined;
}
