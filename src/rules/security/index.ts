import type { Rule } from '../rule.js';
import { exfiltration } from './exfiltration.js';
import { hardcodedSecret } from './hardcoded-secret.js';
import { hiddenText } from './hidden-text.js';
import { instructionOverride } from './instruction-override.js';
import { persistence } from './persistence.js';
import { privilegeBypass } from './privilege-bypass.js';
import { remoteCode } from './remote-code.js';

export const securityRules: readonly Rule[] = [
  hardcodedSecret,
  hiddenText,
  remoteCode,
  instructionOverride,
  exfiltration,
  persistence,
  privilegeBypass,
];
