import type { Rule } from '../rule.js';
import { noErrorHandling } from './no-error-handling.js';
import { scriptSyntax } from './script-syntax.js';
import { undocumentedDependency } from './undocumented-dependency.js';
import { undocumentedEnv } from './undocumented-env.js';

export const scriptRules: readonly Rule[] = [scriptSyntax, noErrorHandling, undocumentedDependency, undocumentedEnv];
