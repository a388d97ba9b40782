import { estimateTokenCount } from 'tokenx';
import { sum } from '../../../common/collections.js';
import type { Usage } from '../../../model/model.js';
import type { TranscriptEntry } from '../agent.js';
import type { Turn } from './preset.js';

/** A guess at an agent's own instructions and tool definitions, which go with every request and are never printed. */
const OWN_PROMPT_TOKENS = 5000;

/** No run costs nothing, so a count of none means that the endpoint gave no figures. */
export function reportedUsage({ usage, isUsageCumulative }: Turn, before: Usage | null): Usage | null {
  if (!usage || usage.inputTokens + usage.outputTokens === 0) return null;
  if (!isUsageCumulative) return usage;
  if (!before) return null;
  return {
    inputTokens: usage.inputTokens - before.inputTokens,
    outputTokens: usage.outputTokens - before.outputTokens,
  };
}

/**
 * Keeps the caps working where an agent reports nothing, or crashes first. Each tool call is taken to cost one more
 * request, which sends all that came before it. It is never shown as a run's tokens.
 */
export function estimatedUsage(skillText: string, earlier: readonly TranscriptEntry[], { entries }: Turn): Usage {
  const written = (entry: TranscriptEntry): number =>
    estimateTokenCount(entry.kind === 'tool' ? entry.arguments : entry.text);
  const size = (entry: TranscriptEntry): number =>
    written(entry) + (entry.kind === 'tool' ? estimateTokenCount(entry.result) : 0);
  let context = OWN_PROMPT_TOKENS + estimateTokenCount(skillText) + sum(earlier.map(size));
  let inputTokens = context;
  for (const entry of entries) {
    context += size(entry);
    if (entry.kind === 'tool') inputTokens += context;
  }
  return { inputTokens, outputTokens: sum(entries.map(written)) };
}
