export class Cart {
  lines = [];

  add(name, cents, quantity = 1) {
    this.lines.push({ name, cents, quantity });
  }

  /** The price of all lines, before shipping. */
  subtotal() {
    return this.lines.reduce((sum, line) => sum + line.cents * line.quantity, 0);
  }
}
