// The bundle holds only the parts that are named as `ts.…` in this folder; see scripts/build/parser-only.mts.
export { default } from 'typescript';
