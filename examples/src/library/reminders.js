import { daysLate } from './loans.js';
import { printPostcard } from './postcard.js';

export function remind(loan, today) {
  const late = daysLate(loan, today);
  if (late === 0) return undefined;
  const text = `"${loan.book}" is ${late} days overdue.`;
  if (loan.member.prefers === 'post') return printPostcard(loan.member, text);
  return { channel: 'mail', to: loan.member.email, text };
}
