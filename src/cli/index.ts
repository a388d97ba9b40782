#!/usr/bin/env node
import { RULES } from '../rules/index.js';
import { applyRule } from '../rules/rule.js';
import { discoverSkills } from '../skill/discover.js';
import { loadSkill } from '../skill/load.js';
import { openFolder } from '../tree/folder-tree.js';

const tree = openFolder(process.cwd());
const skills = [];
for (const path of discoverSkills(tree, { paths: process.argv.slice(3, -2), exclude: [] }).skills) {
  const skill = await loadSkill(tree, path);
  const findings = RULES.flatMap((rule) =>
    applyRule(rule, skill, { hosts: [], base: null }).map((seen) => ({
      rule: rule.id,
      priority: rule.priority,
      ...seen,
    })),
  );
  skills.push({ path: path || '.', findings });
}
console.log(JSON.stringify({ skills }));
process.exitCode = Number(skills.some(({ findings }) => findings.some(({ priority }) => priority === 'P0')));
