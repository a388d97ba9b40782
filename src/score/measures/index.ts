import { description, disclosure, help, sections, size, tests } from './layout.js';
import { type Measure, measureScripts } from './measure.js';
import * as script from './scripts.js';

/** What a rubric's criteria can name as their `measure`. docs/scoring.md describes each. */
export const MEASURES = {
  dependencies: measureScripts(script.dependencies),
  'failure-handling': measureScripts(script.failureHandling),
  'error-messages': measureScripts(script.errorMessages),
  size,
  precautions: measureScripts(script.precautions),
  help,
  'second-chances': measureScripts(script.confirmation),
  credentials: measureScripts(script.credentials),
  'readable-scripts': measureScripts(script.readable),
  'input-checks': measureScripts(script.inputChecks),
  'guarded-writes': measureScripts(script.guardedWrites),
  structure: sections,
  tests,
  description,
  disclosure,
  'machine-output': measureScripts(script.machineOutput),
  options: measureScripts(script.options),
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;
