// Plain JavaScript needs no compiler, so the build loads each module: a syntax error or a broken import fails it.
import { readdirSync } from 'node:fs';

const folder = new URL('../src/library/', import.meta.url);
const modules = readdirSync(folder).filter((name) => name.endsWith('.js'));
for (const name of modules) await import(new URL(name, folder));
console.log(`Loaded ${modules.length} modules.`);
