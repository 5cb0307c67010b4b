/** Amounts are whole cents everywhere, and become text only here. */
export function formatCents(cents) {
  return `$${(cents / 100).toFixed(2)}`;
}

/** A share of an amount, rounded to the nearest cent. */
export function percentOf(cents, percent) {
  return Math.round((cents * percent) / 100);
}
