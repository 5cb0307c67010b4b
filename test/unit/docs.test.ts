import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { walkFiles } from '../../extension/node/disk/walk';
import { SECTION_IDS } from '../../shared/engine/config';
import { parsePlan } from '../../shared/document/parse';

const pages = [
  'README.md',
  'CHANGELOG.md',
  ...['docs', 'media'].flatMap((from) => [...walkFiles('.', { from, accept: (file) => file.endsWith('.md') })]),
];

const anchorsOf = (file: string) =>
  [...fs.readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page: string, url: string) {
  const [name, anchor] = url.split('#');
  const file = name ? path.join(path.dirname(page), name) : page;
  return fs.existsSync(file) && (!anchor || anchorsOf(file).includes(anchor));
}

it('links only to files and headings that exist', () => {
  const broken = pages.flatMap((page) =>
    parsePlan(fs.readFileSync(page, 'utf8'))
      .passages.flatMap(({ inline }) => inline.links)
      .filter(({ url }) => !/^\w+:/.test(url) && !leadsSomewhere(page, url))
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
