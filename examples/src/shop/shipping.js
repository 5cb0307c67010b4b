const FREE_FROM = 5000;
const FLAT_RATE = 490;

/** What it costs to send an order of this value. */
export function shippingFor(cents) {
  return cents >= FREE_FROM ? 0 : FLAT_RATE;
}
