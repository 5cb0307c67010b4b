import fs from 'node:fs';
import type { Plugin } from 'esbuild';

/** The compiler marks the start of each of its source files. The services add methods such as `getText` to nodes. */
const FILE_START = /^(?=\/\/ src\/\S+\.ts$)/m;
const NEEDED_FILE = /^\/\/ src\/(?:compiler\/(?!_namespaces)|services\/(?:services|utilities)\.ts)/;
const EXPORTS_START = '// src/typescript/typescript.ts';

/**
 * TypeScript is published as one CommonJS file, from which a bundler can drop nothing. This turns it into a module that
 * holds only what `folder` names as `ts.…`. The type checker falls away, and the audit starts a quarter of a second sooner.
 */
export function parserOnly(folder: string): Plugin {
  return {
    name: 'parser-only',
    setup({ onLoad }) {
      onLoad({ filter: /node_modules[\\/]typescript[\\/]lib[\\/]typescript\.js$/ }, ({ path }) => {
        const text = fs.readFileSync(path, 'utf8');
        const helpers = text.slice(indexIn(text, 'var __defProp'), indexIn(text, EXPORTS_START));
        const kept = text
          .split(FILE_START)
          .filter((file) => NEEDED_FILE.test(file))
          .join('');
        // The other names are types.
        const names = namesUsedIn(folder).filter((name) => text.includes(`\n  ${name}: () => `));
        const lost = names.filter((name) => !new RegExp(`^(?:function|var) ${name}\\b`, 'm').test(kept));
        if (lost.length > 0) throw new Error(`The bundled part of TypeScript lacks ${lost.join(', ')}.`);
        return { contents: `${helpers}${kept}export default { ${names.join(', ')} };` };
      });
    },
  };
}

function indexIn(text: string, marker: string): number {
  if (!text.includes(marker))
    throw new Error(`This release of TypeScript is laid out differently: "${marker}" is gone.`);
  return text.indexOf(marker);
}

function namesUsedIn(folder: string): string[] {
  const names = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .flatMap((file) => {
      const source = fs.readFileSync(`${folder}/${file}`, 'utf8');
      if (/= ts;|\bts\[/.test(source)) throw new Error(`${file} must name each part of the compiler as ts.NAME.`);
      return source.match(/(?<=\bts\.)\w+/g) ?? [];
    });
  return [...new Set(names)];
}
