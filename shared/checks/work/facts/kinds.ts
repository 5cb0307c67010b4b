/** What a file is, told by its name. */

import type { Change } from '../../../core/work';
import { baseName } from '../../../base/paths';

const TEST =
  /(?:^|\/)(?:\w+[_.-])?(?:tests?|e2e)\/|(?:^|\/)(?:__(?:tests|mocks|snapshots|fixtures)__|testdata|fixtures|testutils?|spec)\/|[._-](?:test|spec)s?\.|\.cy\.|(?:^|\/)(?:test_|tests?\.|conftest\.py)|[a-z]Tests?[./]|\.(?:feature|snap|golden)$/;
const SAMPLE = /(?:^|\/)(?:testdata|_{0,2}fixtures_{0,2}|__snapshots__|snapshots|golden)\/|\.(?:snap|golden)$/;
const PROSE =
  /\.(?:mdx?|mdc|markdown|rst|adoc)$|(?:^|\/)docs?\/.*\.(?:txt|png|jpe?g|gif|svg|webp)$|(?:^|\/)(?:README|CHANGELOG|NEWS|NOTICE|LICEN[CS]E)(?:\.txt)?$/i;
const GENERATED =
  /(?:^|\/)(?:_{0,2}generated_{0,2}|vendor|node_modules|dist|third_party|__pycache__)\/|[._](?:gen|generated|pb|pb2|pb2_grpc|g|freezed|designer|min)\.\w+$|(?:^|\/)(?:zz_generated|next-env\.d\.ts$)|\.(?:map|tsbuildinfo|pyc)$|\/meta\/(?:_journal|\d+_snapshot)\.json$/i;
const SAYS_GENERATED =
  /^\W{1,8}[^\n]{0,80}(?:@generated|generated\b[^\n]{0,120}do not (?:edit|modify)|\b(?:auto-?|automatically )generated (?:by|from|file|code)|(?:file|code) (?:is|was) (?:auto-?|automatically )?generated|DO NOT EDIT)/im;
/** Annotations that generators write below the head of a file. */
const MARKED_GENERATED = /^@[\w.]*Generated\b|^ +controller-gen\.kubebuilder\.io\/version:/m;

/** A copy that was set aside, which no runner looks for. */
export const isSetAside = (path: string): boolean => /\.(?:bak|old|orig|off|disabled|skip|txt)$/.test(path);
export const isTest = (path: string): boolean => TEST.test(path);
/** Input for tests, which may hold anything. */
export const isSample = (path: string): boolean => SAMPLE.test(path);
export const isProse = (path: string): boolean => PROSE.test(path);

/** A header counts only if the work did not put it on an existing file. */
export function isGenerated({ path, before, after, isGenerated }: Change): boolean {
  const head = (before ?? after ?? '').slice(0, 1000);
  return (
    isGenerated === true ||
    GENERATED.test(path) ||
    SAYS_GENERATED.test(head.slice(0, 500)) ||
    MARKED_GENERATED.test(head)
  );
}

const MANIFESTS: readonly (readonly [lock: RegExp, manifest: RegExp])[] = [
  [/^(?:package-lock\.json|npm-shrinkwrap\.json|yarn\.lock|pnpm-lock\.yaml|bun\.lockb?)$/, /^package\.json$/],
  [/^deno\.lock$/, /^(?:deno\.jsonc?|package\.json)$/],
  [/^Cargo\.lock$/, /^Cargo\.toml$/],
  [/^go\.(?:work\.)?sum$/, /^go\.(?:mod|work)$/],
  [/^(?:uv|poetry|pdm|pixi|Pipfile)\.lock$/, /^(?:pyproject\.toml|pixi\.toml|Pipfile)$/],
  [
    /^(?:Gemfile|Podfile|composer|mix|pubspec|flake)\.lock$/,
    /^(?:\w+file|composer\.json|mix\.exs|pubspec\.yaml|flake\.nix)$/,
  ],
  [/^(?:packages\.lock\.json|gradle\.lockfile|Package\.resolved)$/, /\.(?:csproj|gradle|kts)$|^Package\.swift$/],
];

/** For a lock file, the names of the manifests that it follows. */
export const manifestOf = (path: string): RegExp | undefined =>
  MANIFESTS.find(([lock]) => lock.test(baseName(path)))?.[1];

/** A file's name without extensions and marks of a test, in lower case and without separators. */
export function stemOf(path: string): string {
  const [name = ''] = baseName(path).replace(/^\./, '').split('.');
  return name
    .replace(/^test_|[_-](?:test|spec)s?$|(?<=[a-z])Tests?$/, '')
    .replace(/[_-]/g, '')
    .toLowerCase();
}
