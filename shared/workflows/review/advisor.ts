export interface Remark {
  /** 0 where it names no line. */
  readonly first: number;
  readonly last: number;
  /** Without and with its line number. */
  readonly said: string;
  readonly whole: string;
}

export const HOW_TO_ANSWER =
  'Use plain text, the gravest gap first. Start each gap on a new line with "Line N:", naming the line of the plan that it is about, then say what would go wrong and what to change. After the gaps, under "General:", say what you could not check. If you find no gap, say so.';

const START =
  /^[ \t#>*_-]{0,12}(?:\d{1,3}[.)] [ *_]{0,4})?(?:lines? (\d{1,7})(?: ?[-–] ?(\d{1,7}))?|general)[*_]{0,2} ?[:.–—-][*_]{0,2}/gim;

/** Cuts an advisor's reply into remarks. None of its text is dropped. */
export function remarksIn(reply: string): Remark[] {
  const starts = [...reply.matchAll(START)];
  const preamble = reply.slice(0, starts[0]?.index).trim();
  const remarks = starts.map(({ 0: label, 1: first = '0', 2: last = first, index }, at) => {
    const whole = reply.slice(index, starts[at + 1]?.index);
    const said = whole.slice(label.length).trim();
    return { first: Number(first), last: Number(last), said, whole: first === '0' ? said : whole.trim() };
  });
  return [{ first: 0, last: 0, said: preamble, whole: preamble }, ...remarks].filter(({ said }) => said);
}
