/** A small repository, and a plan with a path and a name of each origin. */

export const SHOP = {
  'package.json': '{ "dependencies": { "zod": "4" } }\n',
  'src/cart.ts': `import { ZodError } from 'zod';

export class Cart {
  /** Ends a fence: \`\`\` <img src=x> [run](command:workbench.action.quit) */
  grandTotal(rate: number): number {
    return rate;
  }
}

export function loadRates(region: string): number[] {
  throw new ZodError(region);
}
`,
  'src/legacy.ts': 'export const flatRate = 5;\n',
};

export const TAX_PLAN = `---
planwarden: generic
---
# Plan: sales tax

## Files

- Create: \`src/tax.ts\`
- Modify: \`src/cart.ts:10\`
- Delete: \`src/legacy.ts\`

## Steps

- [ ] Call \`loadRates\` from \`Cart.grandTotal()\`, and catch \`ZodError\`.
- [ ] Round with \`roundHalfEven\`, as \`src/money.ts\` does.
- [ ] Export \`addTax\` from \`src/tax.ts\`:

\`\`\`ts
import { Cart, loadRates } from './cart';

export function addTax(cart: Cart): number {
  return cart.netTotal() * loadRates('north')[0];
}
\`\`\`
`;
