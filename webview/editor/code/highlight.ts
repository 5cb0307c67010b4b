/** A bundle of its own, loaded by the first code block that names a language. */

import dart from 'highlight.js/lib/languages/dart';
import dockerfile from 'highlight.js/lib/languages/dockerfile';
import elixir from 'highlight.js/lib/languages/elixir';
import http from 'highlight.js/lib/languages/http';
import powershell from 'highlight.js/lib/languages/powershell';
import protobuf from 'highlight.js/lib/languages/protobuf';
import scala from 'highlight.js/lib/languages/scala';
import { common, createLowlight } from 'lowlight';

/** Some grammars take quadratic time on one long line, and they run on the page's own thread. */
const MAX_LENGTH = 50_000;
const MAX_LINE_LENGTH = 2000;

const lowlight = createLowlight({ ...common, dart, dockerfile, elixir, http, powershell, protobuf, scala });
lowlight.registerAlias({ json: ['jsonl', 'json5'], xml: ['vue', 'svelte'], ini: ['env', 'dotenv'] });

export type Token = ReturnType<typeof lowlight.highlight>['children'][number];

/** The tokens' texts add up to `code`. Undefined for code that stays plain. */
export function highlight(label: string, code: string): Token[] | undefined {
  // Some tools add options or name a file there: `rust,ignore`, `ts:src/app.ts`, `12:30:src/app.ts`.
  const language = [label, ...(/^\w+/.exec(label) ?? []), ...(/\w+$/.exec(label) ?? [])].find(lowlight.registered);
  const isTooLong = code.length > MAX_LENGTH || code.split('\n').some((line) => line.length > MAX_LINE_LENGTH);
  return isTooLong || !language ? undefined : lowlight.highlight(language, code).children;
}
