import { formatCents } from './money.js';

export function renderReceipt(order) {
  return [
    ...order.lines.map((line) => `${line.quantity} x ${line.name}  ${formatCents(line.cents * line.quantity)}`),
    `Shipping  ${formatCents(order.shipping)}`,
    `Total  ${formatCents(order.total)}`,
  ].join('\n');
}
