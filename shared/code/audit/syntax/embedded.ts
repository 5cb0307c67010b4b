// Scripts inside HTML pages and template strings. All else in the file is blanked, so positions stay true.
import ts from './compiler';
import { qualifiedName, words } from './names';

type Span = readonly [start: number, end: number];

const SCRIPT_TAG = /<script\b([^<>]{0,500})>/gi;
const SENDING_ATTRIBUTE = /(?<=\son[a-z]{4,12}=")[^"<]{0,100}\.postMessage\([^"<]{0,300}(?=")/g;
const CALLING_ATTRIBUTE = / (on[a-z]{4,12})=\\?["'](?:event\.\w{1,30}\(\); ?|return )?([\w$]{1,60})\(/g;
const DATA_TYPE = /\btype\s*=\s*["']?(?!module|text\/(javascript|babel)|application\/javascript)\w/i;
const SPEAKS_TO_HOST = /acquireVsCodeApi\s*\(|addEventListener\(\s*\\?["']message|\bvscode\.postMessage\(/;

const NAMES_SCRIPT = /\b(scripts?|js|javascript|html|webview)\b/;

const blank = (text: string, filler = ' '): string => text.replace(/[^\r\n]/g, filler);

function keepOnly(text: string, spans: readonly Span[]): string {
  let kept = '';
  for (const [start, end] of spans) kept += blank(text.slice(kept.length, start)) + text.slice(start, end);
  return kept;
}

function scriptSpans(html: string): Span[] {
  const spans: Span[] = [];
  const closingTag = /<\/script|$/gi;
  for (const tag of html.matchAll(SCRIPT_TAG)) {
    if (tag.index < closingTag.lastIndex) continue;
    const start = tag.index + tag[0].length;
    closingTag.lastIndex = start;
    const end = closingTag.exec(html)?.index ?? html.length;
    if (!DATA_TYPE.test(tag[1] ?? '')) spans.push([start, end]);
  }
  return spans;
}

/** A function that an attribute such as `onclick="save()"` calls by name. */
export interface InlineHandler {
  readonly event: string;
  readonly name: string;
}

export const inlineHandlersIn = (markup: string): InlineHandler[] =>
  Array.from(markup.matchAll(CALLING_ATTRIBUTE), ([, event = '', name = '']) => ({ event, name }));

/** The scripts of a page, and the attributes outside them that send. */
function codeOf(html: string): string {
  const inline = [...html.matchAll(SENDING_ATTRIBUTE)].map(({ index, 0: code }): Span => [index, index + code.length]);
  const scripts = scriptSpans(html);
  const outside = inline.filter(([at]) => !scripts.some(([start, end]) => start <= at && at < end));
  return keepOnly(
    html,
    [...scripts, ...outside].sort(([a], [b]) => a - b),
  );
}

export const scriptsOfPage = (html: string): string =>
  codeOf(html.replace(/<!--[^]*?(-->|$)/g, (comment) => blank(comment)));

/** The script that a template string carries, if it talks to another side. */
export function scriptOfTemplate(template: ts.TemplateLiteral, source: ts.SourceFile): string | undefined {
  const start = template.getStart(source) + 1;
  if (!SPEAKS_TO_HOST.test(source.text.slice(start, template.end))) return undefined;
  const content = contentOf(template, source, start);
  const spans = scriptSpans(content);
  // Without a tag, only its name tells a page's script from a code sample.
  if (spans.length === 0 && !NAMES_SCRIPT.test(words(qualifiedName(template)))) return undefined;
  return blank(source.text.slice(0, start)) + (spans.length > 0 ? codeOf(content) : content);
}

/** The template's text, with a placeholder name for each substitution and without the escapes that nesting needs. */
function contentOf(template: ts.TemplateLiteral, source: ts.SourceFile, start: number): string {
  let content = '';
  for (const span of ts.isTemplateExpression(template) ? template.templateSpans : []) {
    const [open, close] = [span.pos - '${'.length, span.literal.getStart(source) + '}'.length];
    content += `${source.text.slice(start + content.length, open)}_${blank(source.text.slice(open + 1, close))}`;
  }
  content += source.text.slice(start + content.length, template.end - 1);
  return content.replace(/\\(?=[`$\\])/g, ' ');
}
