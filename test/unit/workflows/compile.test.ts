import { describe, expect, it } from 'vitest';
import { compile } from '../../../shared/workflows/compile';
import { keyOf } from '../../../shared/methods/step/cvm/keys';
import { uplanText } from '../../../shared/methods/step/cvm/uplan';
import { memoryWorkspace } from '../../support/memory-workspace';
import {
  CHECK,
  MISSION,
  sampleBlock,
  sampleIndex,
  samplePlan,
} from '../../../shared/methods/step/rules/support/samples';

function compiled(text, { path = 'plan.md', files = {}, version = 'current' } = {}) {
  const workspace = memoryWorkspace({ ...files, [path]: text });
  return compile({
    path,
    text,
    files: workspace,
    version,
    givenPath: `./${path}`,
    absolute: (file) => `/repo/${file}`,
  });
}
const blockOf = (text, options) => compiled(text, options).uplan.blocks[0];
const refusedBy = (text, options) => [...new Set(compiled(text, options).refusals?.map(({ rule }) => rule))];
const titled = (heading) => samplePlan().replace('<intro>', `${heading}\n<intro>`);
const withTests = (...tests) => samplePlan({ actions: tests.map((text) => `- test: ${text}`).join('\n') });
const withPart = (part) => [sampleIndex('- parts/a.md'), { path: 'index.md', files: { 'parts/a.md': part } }];
const LONG = 'a renewal is refused with an error when the loan is';

it("writes CVM's fields in CVM's order", () => {
  const expected = {
    type: 'step',
    mission: 'Retire the fax gateway. `npm test` must end with 0 errors and 0 warnings.',
    sourceFile: './plan.md',
    blocks: [
      {
        id: '01-drop-fax',
        title: 'Drop it',
        intro: 'No preconditions.',
        red: '- Delete src/fax.js',
        redKeys: ['delete_srcfaxjs'],
        success: CHECK,
        planRef: 'See ./plan.md lines 5-14',
      },
    ],
  };
  expect(uplanText(compiled(titled('## TDDAB-1: Drop it')).uplan)).toBe(JSON.stringify(expected, undefined, 2));
});

it.each([
  ['Call `a.b()` — twice!', 'call_ab_twice'],
  ['Ça\tva', 'ava'],
  ['日本語', ''],
])('makes the key of %j', (item, key) => {
  expect(keyOf(item, 'current')).toBe(key);
});

describe('where the method and CVM disagree', () => {
  it('mixed plans are refused', () => {
    expect(refusedBy(samplePlan({}, { id: '02-b', actions: '- test: adds' }))).toEqual(['step/mixed-plan']);
  });

  it('"## Step N:" gives the title in both versions, and other headings give none', () => {
    expect(blockOf(titled('## Step 1: Drop it ##'), { version: '1.2' }).title).toBe('Drop it ##');
    expect(blockOf(titled('## Step 1: Old\n## Step 1: New')).title).toBe('New');
    expect(blockOf(titled('### Step 1: Drop it')).title).toBe('');
  });

  it('ticked criteria compile as open ones, with a warning', () => {
    const { uplan, warnings } = compiled(samplePlan({ success: '- [x] a\n-[] b' }));
    expect(uplan.blocks[0].success).toBe('- [ ] a\n- [ ] b');
    expect(warnings).toMatchObject([{ line: 11, message: expect.stringContaining('1 ticked') }]);
  });

  it('a wrapped action is refused', () => {
    expect(refusedBy(samplePlan({ actions: '- action: Delete\n  a.js' }))).toEqual(['step/item-format']);
  });

  it('only a mission and an intro may be inline', () => {
    expect(
      compiled(`<mission>a</mission>\n${sampleBlock().replace('</intro>', '</intro> More.')}`).uplan,
    ).toMatchObject({
      mission: 'a',
      blocks: [{ intro: 'No preconditions. More.' }],
    });
    expect(refusedBy(samplePlan().replace(`\n${CHECK}\n`, CHECK))).toEqual(['cvm/inline-tag']);
  });

  it('tags in fences are refused only where they change the result', () => {
    expect(refusedBy(`${samplePlan()}\`\`\`\n<files>\n- a.md\n</files>\n\`\`\`\n`)).toEqual(['cvm/live-example']);
    expect(blockOf(samplePlan({ intro: '\n```\n<red>\n```\nSee <red>.\n' })).intro).toBe('```\n<red>\n```\nSee <red>.');
  });

  it('a second mission is refused', () => {
    expect(refusedBy(samplePlan() + MISSION)).toEqual(['step/repeated-tag']);
  });

  it("a part's mission is ignored, unless it is empty or hides blocks", () => {
    expect(compiled(...withPart(`<mission>Other</mission>\n${sampleBlock()}`)).uplan.mission).toMatch(/^Retire/);
    expect(refusedBy(...withPart(`<mission></mission>\n${sampleBlock()}`))).toEqual(['step/empty-tag']);
    expect(refusedBy(...withPart(sampleBlock() + MISSION))).toEqual(['cvm/dropped-block']);
  });

  it('an unclosed block is refused, whether or not another follows', () => {
    expect(refusedBy(samplePlan().replace('</block>', ''))).toEqual(['step/unclosed-tag']);
    expect(refusedBy(samplePlan({}, { id: '02-b' }).replace('</block>', ''))).toEqual(['cvm/merged-blocks']);
  });

  it('a block with both lists is refused', () => {
    expect(refusedBy(samplePlan().replace('<success>', '<red>\n- test: a\n</red>\n<success>'))).toEqual([
      'step/mixed-plan',
    ]);
  });

  it('parts may come in any order, and lists add up', () => {
    const text = samplePlan().replace('<intro>', '<success>\n- [ ] first\n</success>\n<intro>');
    expect(blockOf(text).success).toBe(`- [ ] first\n${CHECK}`);
  });

  it('an index may have any name, and an empty list makes none', () => {
    expect(compiled(sampleIndex('- a.md'), { files: { 'a.md': sampleBlock() } }).uplan.blocks).toHaveLength(1);
    expect(compiled(sampleIndex('') + sampleBlock()).uplan).not.toHaveProperty('sourceFiles');
  });

  it('`red` holds the items without their label', () => {
    expect(compiled(withTests('adds', 'subtracts')).uplan).toMatchObject({
      type: 'tddab',
      blocks: [{ red: '- adds\n- subtracts' }],
    });
  });

  it('paths are as given for one file and absolute for several', () => {
    expect(compiled(samplePlan()).uplan.sourceFile).toBe('./plan.md');
    expect(compiled(...withPart(sampleBlock())).uplan).toMatchObject({
      sourceFile: '/repo/index.md',
      sourceFiles: ['/repo/index.md', '/repo/parts/a.md'],
      blocks: [{ planRef: 'See /repo/parts/a.md lines 1-9' }],
    });
  });

  it('`isAction` comes last, and only in multi-file output', () => {
    expect(Object.entries(blockOf(...withPart(sampleBlock()))).at(-1)).toEqual(['isAction', true]);
    expect(blockOf(samplePlan())).not.toHaveProperty('isAction');
  });

  it('a key is trimmed again after the cut', () => {
    expect(keyOf(`${'a'.repeat(39)} b`, '1.2')).toBe('a'.repeat(39));
  });

  it('every refusal has a file and a line, where CVM gives 0 or none', () => {
    expect(compiled(sampleBlock()).refusals).toMatchObject([
      { path: 'plan.md', line: expect.toSatisfy((line) => line > 0) },
    ]);
    expect(compiled(sampleIndex('- gone.md')).refusals).toMatchObject([{ path: 'plan.md', line: 6 }]);
    const files = { 'a.md': sampleBlock(), 'b.md': sampleBlock() };
    expect(compiled(sampleIndex('- a.md\n- b.md'), { files }).refusals).toMatchObject([{ path: 'b.md', line: 1 }]);
  });

  it("the mission is stored once; putting it into prompts is the executor's work", () => {
    expect(uplanText(compiled(samplePlan({}, { id: '02-b' })).uplan).match(/fax gateway/g)).toHaveLength(1);
  });

  it("the type alone selects the executor's flow, so no phase is written", () => {
    expect(Object.keys(compiled(samplePlan()).uplan)).toEqual(['type', 'mission', 'sourceFile', 'blocks']);
  });

  it('CRLF stays inside a mission and an intro, a BOM is harmless, and CR alone is refused', () => {
    const text = samplePlan({ intro: '\na\nb\n' });
    expect(blockOf(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual({ ...blockOf(text), intro: 'a\r\nb' });
    expect(compiled(text.replaceAll('\n', '\r')).refusals[0].message).toContain('CR alone');
  });

  it('wording, preconditions, the clean policy and size never stop it', () => {
    const actions = Array(7).fill('- action: Tidy up').join('\n');
    expect(blockOf(samplePlan({ intro: 'Needs step 9.', actions, success: '- [ ] Fine' })).redKeys).toHaveLength(7);
  });
});

describe('losses seen in real plans', () => {
  it('a fenced example that would replace a block and add others', () => {
    const example = `\`\`\`md\n${sampleBlock({ id: '08-a' })}${sampleBlock({ id: '09-b' })}\`\`\`\n`;
    expect(refusedBy(samplePlan().replace('<success>', `${example}<success>`))).toEqual(['cvm/live-example']);
  });

  it('tests that share a key after the cut', () => {
    const text = withTests(`${LONG} late`, `${LONG} lost`);
    expect(compiled(text, { version: '1.2' }).warnings).toMatchObject([{ rule: 'cvm/colliding-keys' }]);
    expect(compiled(text).warnings).toEqual([]);
    expect(refusedBy(withTests('a < 1', 'a = 1'))).toEqual(['cvm/colliding-keys']);
  });

  it('keys that the cut shortens', () => {
    expect(blockOf(withTests(LONG), { version: '1.2' }).redKeys).toEqual(['a_renewal_is_refused_with_an_error_when']);
    expect(blockOf(withTests(LONG)).redKeys).toEqual([LONG.replaceAll(' ', '_')]);
  });

  it('a title lost to "## Step N:"', () => {
    expect(blockOf(titled('## Step 1: Drop it')).title).toBe('Drop it');
  });

  it('a finished plan with every box ticked', () => {
    expect(blockOf(samplePlan().replace('[ ]', '[X]'))).toEqual(blockOf(samplePlan()));
  });

  it('a block hidden by a title attribute', () => {
    expect(refusedBy(samplePlan({}, { id: '02-b" title="B' }))).toEqual(['cvm/hidden-tag']);
  });

  it('a test with a note in its label', () => {
    expect(refusedBy(samplePlan({ actions: '- test: a\n- test (slow): b' }))).toEqual(['step/item-format']);
  });

  it('actions that would be run as tests', () => {
    expect(refusedBy(samplePlan({ actions: '- test: a' }, { id: '02-b' }))).toEqual(['step/mixed-plan']);
  });

  it('a wrapped criterion', () => {
    expect(refusedBy(samplePlan({ success: '- [ ] a\n  b' }))).toEqual(['cvm/dropped-criterion']);
  });
});

describe('multi-file plans', () => {
  it('compile alike from a part', () => {
    const [index, options] = withPart(sampleBlock());
    expect(compiled(sampleBlock(), { path: 'parts/a.md', files: { 'index.md': index } })).toEqual(
      compiled(index, options),
    );
  });

  it('are refused for a block in the index, or a part outside the workspace', () => {
    const [index, options] = withPart(sampleBlock());
    expect(refusedBy(index + sampleBlock({ id: '09-z' }), options)).toEqual(['cvm/dropped-block']);
    expect(compiled(sampleIndex('- ../a.md')).refusals[0].message).toContain('cannot be read');
  });
});

it('cannot be talked out of a refusal by a comment', () => {
  expect(refusedBy(`<!-- planwarden-disable -->\n${samplePlan({ success: '* [ ] a' })}`)).toEqual([
    'cvm/dropped-criterion',
  ]);
});
