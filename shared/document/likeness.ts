/** How alike two passages are, by the words that they share. */

/** Scripts without spaces count by the character. */
const WORD =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})|\p{N}+|\p{Lo}[\p{Lo}\p{M}]*/gu;
/** Cutting words short lets "rounds" meet "rounding", in any language. */
const STEM = 5;

export type Words = ReadonlySet<string>;

export function wordsIn(text: string): Words {
  return new Set(Array.from(text.match(WORD) ?? [], (word) => word.slice(0, STEM).toLowerCase()));
}

/** Compares texts with the passages of one plan. A word counts for more the fewer of them hold it. */
export class Likeness {
  private readonly holders = new Map<string, number[]>();
  private readonly weights: readonly number[];

  constructor(private readonly passages: readonly Words[]) {
    passages.forEach((words, index) => {
      for (const word of words) {
        const holders = this.holders.get(word);
        if (holders) holders.push(index);
        else this.holders.set(word, [index]);
      }
    });
    this.weights = passages.map((words) => this.weigh(words));
  }

  /** From 0 to 1. */
  of(words: Words, index: number): number {
    const shared = this.weigh([...words].filter((word) => this.passages[index]?.has(word)));
    return this.score(shared, this.weigh(words), index);
  }

  /** For each passage that shares a word. */
  all(words: Words): Map<number, number> {
    const shared = new Map<number, number>();
    for (const word of words) {
      const weight = this.weigh([word]);
      for (const index of this.holders.get(word) ?? []) shared.set(index, (shared.get(index) ?? 0) + weight);
    }
    const own = this.weigh(words);
    for (const [index, weight] of shared) shared.set(index, this.score(weight, own, index));
    return shared;
  }

  /** The geometric mean, which forgives a passage for having grown or shrunk. */
  private score(shared: number, own: number, index: number): number {
    return shared && shared / Math.sqrt(own * (this.weights[index] ?? 1));
  }

  private weigh(words: Iterable<string>): number {
    let weight = 0;
    for (const word of words) weight += Math.log(1 + this.passages.length / (this.holders.get(word)?.length ?? 1));
    return weight;
  }
}
