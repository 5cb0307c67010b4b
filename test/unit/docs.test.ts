import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { walkFiles } from '../../extension/node/disk/walk';
import { SECTION_IDS } from '../../shared/engine/config';
import { parsePlan } from '../../shared/document/parse';

const pages = ['README.md', ...walkFiles('.', { from: 'docs', accept: (file) => file.endsWith('.md') })];

it('links only to files that exist', () => {
  const broken = pages.flatMap((page) =>
    parsePlan(fs.readFileSync(page, 'utf8'))
      .passages.flatMap(({ inline }) => inline.links)
      .filter(
        ({ url }) => !/^(?:\w+:|#)/.test(url) && !fs.existsSync(path.join(path.dirname(page), url.replace(/#.*/, ''))),
      )
      .map(({ url }) => `${page}: ${url}`),
  );
  expect(broken).toEqual([]);
});

it('lists every section id that the configuration takes', () => {
  // A field, `section.field`, stands in one row with its section, on the page of its method.
  const rows = pages
    .filter((page) => /^docs\/(?:configuration|methods\/)/.test(page))
    .flatMap((page) => fs.readFileSync(page, 'utf8').split('\n'));
  const isListed = (id: string) => rows.some((row) => id.split('.').every((part) => row.includes(`\`${part}\``)));
  expect(SECTION_IDS.filter((id) => !isListed(id))).toEqual([]);
});
