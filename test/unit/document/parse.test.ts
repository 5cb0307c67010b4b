import fc from 'fast-check';
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, it } from 'vitest';
import { applyEdits } from '../../../shared/base/edits';
import { positionAt } from '../../../shared/document/lines';
import { parsePlan } from '../../../shared/document/parse';
import { textAt } from '../../../shared/base/spans';
import { blockMarkdown, planText, SEEDED } from '../../support/arbitrary-markdown';

const tasksOf = (text) => parsePlan(text).tasks.map((task) => `${task.done ? 'x' : ' '} ${task.inline.text}`);
const remark = unified()
  .use(remarkParse)
  .data('micromarkExtensions', [gfmTable()])
  .data('fromMarkdownExtensions', [gfmTableFromMarkdown()]);
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

describe('block structure', () => {
  it('equals that of remark on the whole, unshadowed text', () => {
    fc.assert(
      fc.property(blockMarkdown, (text) => {
        const plan = parsePlan(text);
        const tree = remark.parse(text);
        const linesOf = (type, nodes = nodesOf(tree)) =>
          nodes.filter((node) => node.type === type).map((node) => node.position.start.line);
        const ours = (spans) => spans.map(({ start }) => positionAt(plan, start).line);
        expect(ours(plan.sections)).toEqual(linesOf('heading', tree.children));
        expect(ours(plan.items)).toEqual(linesOf('listItem'));
        expect(ours(plan.code)).toEqual(linesOf('code'));
      }),
      { ...SEEDED, numRuns: 1000 },
    );
  });

  it('nests sections by level, whether marked with # or underlined', () => {
    const plan = parsePlan('Title\n=====\n\nLead\n\n## **One** ##\n\n#### Deep\n\nTwo\n---\n');
    expect(plan.sections.map((s) => [s.level, s.heading.inline.text, s.parent.level])).toEqual([
      [1, 'Title', 0],
      [2, 'One', 1],
      [4, 'Deep', 2],
      [2, 'Two', 1],
    ]);
    expect(textAt(plan, plan.sections[1])).toBe('## **One** ##\n\n#### Deep\n\n');
  });

  it('keeps a list whole although its items are parsed one by one', () => {
    const [list, other] = parsePlan('1. a\n2. b\n\n3. c\n- d\n').root.blocks;
    expect([list.items.length, list.ordered, other.items.length]).toEqual([3, true, 1]);
  });

  it.each([
    '- a\n  1. b\n  2. c\n\n     ```\n     - d\n     - d\n     - d\n     ```\n  3. e\n- f',
    '- a\n    - b\n      c\n    - d\n        - e\nlazy\n- f',
    '> - a\n>   - b\n> ```\n> - c\n> ```\n> 1. d',
    '1. # a\nb\n10. c',
    '- - -\n  - a\n  a\n  a\n  a\n  - b',
  ])('cuts inside items and quotes without changing what remark finds in %j', (text) => {
    const plan = parsePlan(text);
    const linesOf = (type) =>
      nodesOf(remark.parse(text)).flatMap(({ type: own, position }) =>
        own === type ? [[position.start.line, position.end.line]] : [],
      );
    const ours = (spans) => spans.map(({ start, end }) => [start, end].map((at) => positionAt(plan, at).line));
    expect([ours(plan.items), ours(plan.code)]).toEqual([linesOf('listItem'), linesOf('code')]);
  });

  it('finds the cells that GFM finds', () => {
    const text = 'Lead\n| a | b \\| c |\n|:--|--:|\n| `x` | |\nlast | row\n---\n';
    const plan = parsePlan(text);
    const cells = [plan.tables[0].header, ...plan.tables[0].rows].map((row) =>
      row.cells.map((cell) => cell.inline.text),
    );
    const table = nodesOf(remark.parse(text)).find((node) => node.type === 'table');
    expect(cells).toEqual(table.children.map((row) => row.children.map((cell) => cell.children[0]?.value ?? '')));
    expect(plan.sections).toEqual([]);
  });

  it('does not take an opening rule or unclosed front matter for front matter', () => {
    expect(tasksOf('---\n- [ ] a\n---\n')).toEqual(['  a']);
    expect(tasksOf('---\ntitle: x\n\n- [ ] a\n')).toEqual(['  a']);
  });
});

describe('tasks', () => {
  it('counts nested tasks and every mark, but no link or label', () => {
    expect(
      tasksOf('- [X] a\n  * [ ] b\n1. [-] c\n+ [/] d\n- [ ]* e\n- [a](n.md)\n- [P] legend\n- [x](n.md)\n'),
    ).toEqual(['x a', '  b', '  c', '  d', '  e']);
  });

  it('leaves out samples in code and comments', () => {
    expect(tasksOf('  ~~~\n  - [ ] sample\n  ~~~\n\n<!--\n- [ ] old\n-->\n\n- [ ] Ship it\n')).toEqual(['  Ship it']);
  });

  it('nests by number where children are not indented', () => {
    const [parent, child, next] = parsePlan('- [ ] 2. Parent\n- [ ] 2.1 Child\n- [ ] 3. Next\n').tasks;
    expect([child.parent, next.parent]).toEqual([parent, undefined]);
  });

  it("reads Cursor's to-dos, which are often not valid YAML", () => {
    const text =
      '---\ntodos:\n  - id: a\n    content: Add: this\n      and that\n    status: "completed"\n  - id: b\n    content: \'Next\'\n    status: in_progress\n    dependencies:\n      - a\n---\n';
    const plan = parsePlan(text);
    expect(tasksOf(text)).toEqual(['x Add: this and that', '  Next']);
    expect(plan.tasks.map((task) => textAt(plan, task.mark))).toEqual(['completed', 'in_progress']);
    expect(plan.frontMatter.todos[1].dependencies.map(({ value }) => value)).toEqual(['a']);
  });

  it.each(['\uFEFF- [ ] a\n', '-\u00a0[\u00a0]\u00a0a\r\n', '-\t[ ]\ta\r', '---\r\nk: café ☕\r\n---\r\n- [ ] a'])(
    'places the mark in %j',
    (text) => {
      const [task] = parsePlan(text).tasks;
      expect(tasksOf(applyEdits(text, [{ ...task.mark, text: 'x' }]))).toEqual(['x a']);
    },
  );
});

describe('any text', () => {
  it('gives spans that lie in the text, in document order', () => {
    fc.assert(
      fc.property(planText, (text) => {
        const plan = parsePlan(text);
        for (const spans of [
          plan.sections,
          plan.passages,
          plan.items,
          plan.code,
          plan.comments,
          plan.tasks,
          plan.tagged.steps,
        ]) {
          const starts = spans.map(({ start }) => start);
          expect(starts).toEqual(starts.toSorted((a, b) => a - b));
          expect(spans.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
        }
      }),
      SEEDED,
    );
  });

  it('keeps the reading of unchanged passages from one version to the next', () => {
    const before = parsePlan('One\n\nTwo\n');
    const after = parsePlan('One more\n\nTwo\n', before);
    expect(after.passages[1].inline).toBe(before.passages[1].inline);
    expect(after.passages[1].start).toBe(10);
  });

  it('keeps them when half of a long plan is deleted or moved', () => {
    const lines = Array.from({ length: 100 }, (_, index) => `- Item ${index}\n`);
    const before = parsePlan(lines.join(''));
    const known = new Set(before.passages.map(({ inline }) => inline));
    for (const edited of [lines.slice(50), [...lines.slice(50), ...lines.slice(0, 50)]]) {
      const { passages } = parsePlan(edited.join(''), before);
      expect(passages.map(({ inline }) => `- ${inline.text}\n`)).toEqual(edited);
      expect(passages.filter(({ inline }) => !known.has(inline)).length).toBeLessThan(10);
    }
  });
});
