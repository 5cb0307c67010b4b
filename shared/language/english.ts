import { perInline } from '../document/inline';
import type { Plan } from '../document/model';
import { perContext } from '../core/per-context';
import type { PlanContext } from '../core/types';

const ENGLISH = /\b(?:the|and|of|to|is|are|with|that|for|from|must|not|it|this|when|each|be|by)\b/gi;
/** Common words of other languages in Latin script that are no words of technical English. */
const FOREIGN = new RegExp(
  String.raw`(?<![\p{L}\p{N}_./-])(?:${[
    'der|das|und|nicht|ist|wird|werden|eine?|für|mit|von|zu|auf|im|nach|darf|aus',
    'le|les|des|du|et|une|est|pour|dans|pas|sur|avec|ne|la|de|un|en',
    'el|los|las|que|para|una|por|con|se|não|em|uma|da|é',
    'il|di|che|è|della|het|een|niet|voor|och|att|inte|og|ikke',
    'się|nie|jest|na|oraz|ve|bir|için|yang|dan|untuk|và|của|không|ja|ei',
  ].join('|')})(?![\p{L}\p{N}_/-])`,
  'giu',
);
const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/gu;
const SAMPLED_PASSAGES = 60;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** Positive for English. Five letters of another script weigh as much as one foreign word. */
const englishLead = perInline(({ prose }) => {
  const sample = prose.slice(0, 600);
  return count(sample, ENGLISH) - count(sample, FOREIGN) - count(sample, OTHER_SCRIPT) / 5;
});

/** Judged on passages spread over the plan. Text that gives no sign counts as English. */
export function isEnglish({ passages }: Plan): boolean {
  const stride = Math.ceil(passages.length / SAMPLED_PASSAGES);
  let lead = 0;
  for (let index = 0; index < passages.length; index += stride) {
    const passage = passages[index];
    if (passage && passage.type !== 'heading') lead += englishLead(passage.inline);
  }
  return lead >= -1;
}

export const inEnglish: (context: PlanContext) => boolean = perContext(({ plan }) => isEnglish(plan));

export const NOT_ENGLISH = 'the plan is in another language than English';
