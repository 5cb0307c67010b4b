import type { Word } from './shell';

/** Programs that only start another, each with its flags that take a value. */
const WRAPPERS: readonly (readonly [RegExp, RegExp?])[] = [
  [/^(?:time|exec|command|nohup|cross-env|xvfb-run|python3? -m|timeout \d+[smh]?|(?:yarn|bundle) exec)$/],
  [/^(?:sudo|env)$/, /^(?:-[ug]|--(?:user|group|unset))$/],
  [/^(?:npx|bunx|npm exec|pnpm exec|(?:pnpm|yarn) dlx)$/, /^(?:-[pw]|--(?:package|prefix|workspace))$/],
  [
    /^(?:uvx|(?:uv|poetry|pdm|pipenv) run)$/,
    /^(?:-p|--(?:with|from|python|extra|group|package|project|directory|env-file))$/,
  ],
];
const ASSIGNMENT = /^[A-Za-z_]\w*=/;

/** How many words come before the program that does the work: three in `uv run -q pytest`. */
export function wrapperLength(words: readonly Word[]): number {
  const textAt = (index: number): string => words[index]?.text ?? '';
  let first = 0;
  for (;;) {
    const length = [2, 1].find((count) => wrapperOf(words.slice(first, first + count), count));
    if (!length) return first;
    const takesValue = wrapperOf(words.slice(first, first + length), length)?.[1];
    let next = first + length;
    while (textAt(next).startsWith('-') || ASSIGNMENT.test(textAt(next)))
      next += takesValue?.test(textAt(next)) ? 2 : 1;
    if (next >= words.length) return first;
    first = next;
  }
}

function wrapperOf(words: readonly Word[], count: number): (typeof WRAPPERS)[number] | undefined {
  const name = words.map(({ text }) => text).join(' ');
  return words.length === count ? WRAPPERS.find(([pattern]) => pattern.test(name)) : undefined;
}
