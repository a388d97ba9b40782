import type { Rule } from '../rule.js';
import { brokenReference } from './broken-reference.js';
import { notExecutable } from './not-executable.js';
import { pathAnchor } from './path-anchor.js';
import { phantomTooling } from './phantom-tooling.js';
import { unusedFile } from './unused-file.js';

export const referenceRules: readonly Rule[] = [phantomTooling, brokenReference, pathAnchor, notExecutable, unusedFile];
