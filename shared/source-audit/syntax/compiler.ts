// The bundler copies a CommonJS package's exports for each file that imports it, and the compiler has thousands.
export { default } from 'typescript';
