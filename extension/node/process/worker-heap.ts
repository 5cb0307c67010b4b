/**
 * Twice Node's young heap. The first check of a large plan fills the usual one, from which V8 concludes that a plan's
 * model lives long, and then builds each keystroke's model in the old heap. A still larger one is slow to start using.
 */
export const YOUNG_HEAP_MB = 96;
