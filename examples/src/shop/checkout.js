import { shippingFor } from './shipping.js';

/** Turns a cart into an order. */
export function checkout(cart) {
  const subtotal = cart.subtotal();
  const shipping = shippingFor(subtotal);
  return { lines: cart.lines, shipping, total: subtotal + shipping };
}
