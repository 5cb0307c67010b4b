const LOAN_DAYS = 21;

/** Days are counted from the day the library opened. */
export function lend(book, member, today) {
  return { book, member, due: today + LOAN_DAYS };
}

export function daysLate(loan, today) {
  return Math.max(0, today - loan.due);
}
