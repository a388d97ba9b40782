export const id = 606;
export const ids = [606];
export const modules = {

/***/ 44442:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ manifestDrift),
/* harmony export */   Z: () => (/* binding */ driftAt)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99874);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82581);




const manifestDrift = {
    id: 'manifest-drift',
    priority: 'P1',
    cost: null,
    summary: 'A plugin or marketplace manifest lists a skill that is gone, or lists its siblings and not this one.',
    checkFiles: ({ tree, path }, { manifests }) => driftAt(tree, path, manifests),
};
function driftAt(tree, path, manifests) {
    const observation = (manifest, line, subject, message) => [
        { file: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${path}`, `/${manifest.file}`), line, subject, message },
    ];
    const isGone = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .resolvePath */ .o1)(tree, path).kind === 'missing';
    const parent = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .parentOf */ .gN)(path);
    const relevant = manifests.filter(({ listed, enumerated }) => (isGone ? listed.has(path) : enumerated.has(parent)));
    if (relevant.length === 0)
        return [];
    const isListed = [path, ...(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .foldersAbove */ .Zv)(path)].some((folder) => manifests.some(({ listed }) => listed.has(folder)));
    const isUnlisted = !isGone && (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .findEntry */ .w4)(tree, path) !== null && !isListed;
    return relevant.flatMap((manifest) => {
        const [ownLine, siblingLine] = [manifest.listed.get(path), manifest.enumerated.get(parent)];
        if (isGone && ownLine !== undefined) {
            const message = `The manifest lists ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(path)}, which is not there. Remove the entry, or correct its path.`;
            return observation(manifest, ownLine, 'listed but gone', message);
        }
        if (isUnlisted && siblingLine !== undefined) {
            const message = `The manifest lists skills one by one but not ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(path))}, so an install that uses the list leaves it out. Add it.`;
            return observation(manifest, siblingLine, 'not listed', message);
        }
        return [];
    });
}


/***/ }),

/***/ 51879:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ triggerOverlap)
/* harmony export */ });
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82581);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96616);



const MAX_TERMS_SHOWN = 4;
const triggerOverlap = {
    id: 'trigger-overlap',
    priority: 'P2',
    cost: null,
    summary: "The description competes with a sibling's.",
    check(skill, { findSimilarSkill }) {
        const { name, description } = skill.frontmatter;
        const similar = description === null ? null : findSimilarSkill?.({ path: skill.path, name, description });
        if (!similar)
            return [];
        const shared = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)(similar.sharedTerms.map((term) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(term)), MAX_TERMS_SHOWN);
        const message = `The description has most of its words in common with that of ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(similar.path))} (${shared}), so an agent may load the wrong one. Say what sets this skill apart.`;
        return [{ ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_2__/* .atField */ .wz)(skill, 'description'), subject: (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(similar.path), message }];
    },
};


/***/ }),

/***/ 72827:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ noLicense)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29229);
/* harmony import */ var _skill_header_frontmatter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98924);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82581);



const LICENSE_FILE = /^(?:(?:un|mit-)?licen[cs]es?|copying)(?:$|[-._])/i;
/** Memoized, because every skill in a folder checks that folder, which would take quadratic time. */
const holdsLicense = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .qe)((entries) => [...entries.keys()].some((name) => LICENSE_FILE.test(name)));
const noLicense = {
    id: 'no-license',
    priority: 'P2',
    cost: { dimension: 'maintenance', each: 3 },
    summary: 'Neither the skill nor its repository states a licence.',
    check(skill) {
        const { frontmatter, tree } = skill;
        if (!frontmatter.hasAllFields || frontmatter.fields.get('license')?.value || (0,_skill_header_frontmatter_js__WEBPACK_IMPORTED_MODULE_0__/* .metadataOf */ .Nk)(frontmatter)?.license)
            return [];
        if ([skill.path, ...(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersAbove */ .Zv)(skill.path)].some((folder) => holdsLicense(tree.list(folder))))
            return [];
        const message = 'Nothing says on what terms others may use the skill. Add a `license` field, or a `LICENSE` file to the skill or its repository.';
        return [{ file: skill.entry.path, line: 1, subject: 'license', message }];
    },
};


/***/ }),

/***/ 82884:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ noVersion)
/* harmony export */ });
/* harmony import */ var _skill_header_frontmatter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98924);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82581);


const VERSION_FILE = /^(?:version|changelog)(?:\.\w+)?$/i;
const PLUGIN_FOLDERS = ['.claude-plugin', '.codex-plugin'];
const noVersion = {
    id: 'no-version',
    priority: 'P2',
    cost: { dimension: 'maintenance', each: 2 },
    summary: 'The skill states no version, and is not part of a plugin.',
    check(skill) {
        const { frontmatter, files, tree } = skill;
        const version = frontmatter.fields.get('version')?.value ?? (0,_skill_header_frontmatter_js__WEBPACK_IMPORTED_MODULE_0__/* .metadataOf */ .Nk)(frontmatter)?.version ?? null;
        if (!frontmatter.hasAllFields || version !== null)
            return [];
        if ([...files.keys()].some((path) => VERSION_FILE.test(path)))
            return [];
        const isPlugin = (folder) => PLUGIN_FOLDERS.some((name) => tree.list(folder).has(name) && tree.list((0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .childOf */ .GG)(folder, name)).size > 0);
        if ([skill.path, ...(0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersAbove */ .Zv)(skill.path)].some(isPlugin))
            return [];
        const message = 'People who copied the skill cannot tell whether theirs is current. Add `version: "1.0.0"` under `metadata`.';
        return [{ file: skill.entry.path, line: 1, subject: 'version', message }];
    },
};


/***/ }),

/***/ 81606:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ RULES)
});

// EXTERNAL MODULE: ./build/rules/collection/limit-exceeded.js
var limit_exceeded = __webpack_require__(64802);
// EXTERNAL MODULE: ./build/rules/collection/manifest-drift.js
var manifest_drift = __webpack_require__(44442);
// EXTERNAL MODULE: ./build/rules/collection/trigger-overlap.js
var trigger_overlap = __webpack_require__(51879);
// EXTERNAL MODULE: ./build/common/settings-file.js
var settings_file = __webpack_require__(29958);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/skill/waivers.js
var waivers = __webpack_require__(30735);
;// CONCATENATED MODULE: ./build/rules/collection/waiver-invalid.js



/** Takes the other rules' ids, since the list of rules includes this one. */
function waiverInvalid(ruleIds) {
    const problemIn = ({ rule, reason }) => {
        if (rule === '')
            return `This waiver names no rule. Write ${(0,common_text/* code */.aY)('skilldelta-waive RULE: reason')}.`;
        if (!ruleIds.includes(rule))
            return `This waiver names ${(0,common_text/* code */.aY)(rule)}, which is no rule.${(0,settings_file/* didYouMean */.a)(rule, ruleIds)}`;
        return reason === '' ? `This waiver has no effect without a reason. Add one after ${(0,common_text/* code */.aY)(`${rule}:`)}.` : null;
    };
    return {
        id: 'waiver-invalid',
        priority: 'P1',
        cost: { dimension: 'maintenance', each: 2, max: 4 },
        summary: 'An inline waiver names no known rule or gives no reason, so it waives nothing.',
        checkFiles: (skill) => (0,waivers/* inlineWaivers */.v)(skill).flatMap((waiver) => {
            const message = problemIn(waiver);
            return message === null ? [] : [{ file: waiver.file, line: waiver.line, subject: waiver.rule, message }];
        }),
    };
}

// EXTERNAL MODULE: ./build/rules/rule.js
var rule = __webpack_require__(96616);
// EXTERNAL MODULE: ./build/rules/header/known-fields.js
var known_fields = __webpack_require__(97613);
;// CONCATENATED MODULE: ./build/rules/header/description-long.js



const descriptionLong = {
    id: 'description-long',
    priority: 'P1',
    cost: { dimension: 'configuration', each: 5 },
    summary: 'The description is over 1,024 characters.',
    check(skill, context) {
        const length = Array.from(skill.frontmatter.description ?? '').length;
        if (length <= known_fields/* MAX_DESCRIPTION_LENGTH */.Lj)
            return [];
        const isEnforced = (0,rule/* targetsAny */.bN)(context, 'agentskills', 'codex', 'copilot');
        const message = `The description has ${(0,common_text/* plural */.LS)(length, 'character')}, and some hosts refuse a skill with more than 1,024. Cut at least ${length - known_fields/* MAX_DESCRIPTION_LENGTH */.Lj}, and move the detail into the instructions.`;
        return [{ ...(0,rule/* atField */.wz)(skill, 'description'), message, ...(!isEnforced && { priority: 'P2' }) }];
    },
};

// EXTERNAL MODULE: ./build/rules/header/description-missing.js
var description_missing = __webpack_require__(75419);
// EXTERNAL MODULE: ./build/rules/header/description-short.js
var description_short = __webpack_require__(16321);
// EXTERNAL MODULE: ./build/rules/header/description-unrelated.js
var description_unrelated = __webpack_require__(14485);
// EXTERNAL MODULE: ./build/rules/header/file-encoding.js
var file_encoding = __webpack_require__(39056);
// EXTERNAL MODULE: ./build/common/json.js
var json = __webpack_require__(72980);
// EXTERNAL MODULE: ./build/skill/header/frontmatter.js + 1 modules
var header_frontmatter = __webpack_require__(98924);
// EXTERNAL MODULE: ./build/rules/header/fields.js
var fields = __webpack_require__(78651);
;// CONCATENATED MODULE: ./build/rules/header/frontmatter-field.js







const REQUIRED_KEYS = ['name', 'description'];
const PROSE_KEYS = ['description', 'when_to_use', 'compatibility', 'argument-hint'];
const MAX_KEYS_SHOWN = 6;
const EXPECTED = {
    text: 'one text',
    boolean: '`true` or `false`',
    'text-or-list': 'a text or a list of texts',
    map: 'indented `key: value` lines',
};
const frontmatterField = {
    id: 'frontmatter-field',
    priority: 'P1',
    cost: { dimension: 'configuration', each: 4, max: 8 },
    summary: 'A field is misspelt, has a value of the wrong type, or is cut short by a `#`.',
    check(skill, context) {
        const observations = [...skill.frontmatter.fields].flatMap(([key, field]) => {
            const problem = misspelt(skill, key, field) ?? cutByComment(skill, key, field) ?? wrongType(skill, key, field, context);
            return problem ? [{ ...(0,rule/* atField */.wz)(skill, key), ...problem }] : [];
        });
        return [...observations, ...unreadFields(skill, context)];
    },
};
/** The known key that this one is a typo of. If that key is set too, a name such as `versions` is a custom field. */
function intendedKey({ frontmatter }, key) {
    const intended = known_fields/* KNOWN_FIELDS */.sv.has(key) ? null : (0,known_fields/* meantKey */.Jx)(key);
    return intended === null || frontmatter.fields.has(intended) ? null : intended;
}
function misspelt(skill, key, { value }) {
    const intended = intendedKey(skill, key);
    if (intended === null || REQUIRED_KEYS.includes(intended))
        return null;
    const isFirstTypo = [...skill.frontmatter.fields.keys()].find((other) => intendedKey(skill, other) === intended) === key;
    const isSafe = isFirstTypo && fits(value, known_fields/* KNOWN_FIELDS */.sv.get(intended)?.type ?? 'text');
    return {
        message: `No host reads ${(0,common_text/* code */.aY)(key)}. Rename it to ${(0,common_text/* code */.aY)(intended)}.`,
        ...(isSafe && (0,fields/* renameKey */.ep)(skill, key, intended)),
    };
}
function cutByComment(skill, key, { text, comment }) {
    if (text === null || comment === null || !PROSE_KEYS.includes(key))
        return null;
    if (key === 'description' && (0,description_short/* isShort */.t)(text))
        return null;
    const endsMidSentence = key === 'description' && !/[.!?。！？)]$/.test(text);
    if (!(0,fields/* isRestOfSentence */.Zl)(comment) && !endsMidSentence)
        return null;
    return {
        message: `\` #\` starts a comment in YAML, so hosts drop ${(0,common_text/* code */.aY)(comment, 60)} from ${(0,common_text/* code */.aY)(key)}. Put the whole text in quotes, or move the comment to a line of its own.`,
        ...((0,fields/* isRestOfSentence */.Zl)(comment) && (0,fields/* quoteValue */.cl)(skill, key)),
    };
}
function fits(value, type) {
    if (type === 'map')
        return (0,json/* isRecord */.u)(value);
    if (type === 'boolean')
        return typeof value === 'boolean';
    if (type === 'text-or-list' && Array.isArray(value))
        return value.every((item) => typeof item === 'string');
    return typeof value === 'string' || typeof value === 'number';
}
function wrongType(skill, key, { value, text, line, comment }, context) {
    const type = known_fields/* KNOWN_FIELDS */.sv.get(key)?.type;
    if (type === undefined || value === null || (REQUIRED_KEYS.includes(key) && text === null))
        return null;
    if (key === 'compatibility' && Array.from(text ?? '').length > known_fields/* MAX_COMPATIBILITY_LENGTH */.P6) {
        const message = `\`compatibility\` is over the specification's limit of ${known_fields/* MAX_COMPATIBILITY_LENGTH */.P6} characters. Move the detail into the instructions.`;
        return { message, priority: (0,rule/* targetsAny */.bN)(context, 'agentskills') ? 'P1' : 'P2' };
    }
    if (typeof value === 'number' && (key === 'name' || (key === 'version' && String(value) !== text))) {
        const message = `YAML reads ${(0,common_text/* code */.aY)(key)} as the number ${value}. Put it in quotes.`;
        return { message, priority: 'P2', ...(comment === null && (0,fields/* quoteValue */.cl)(skill, key)) };
    }
    if (fits(value, type))
        return null;
    if (key === 'metadata' && (0,rule/* targetsAny */.bN)(context, 'openclaw') && (0,header_frontmatter/* metadataOf */.Nk)(skill.frontmatter))
        return null;
    if (key === 'argument-hint' && Array.isArray(value)) {
        const message = 'YAML reads `argument-hint` as a list, and Copilot CLI wants text. Put it in quotes.';
        const isBare = skill.body.lines[line - 1]?.trimEnd().endsWith(']');
        return { message, priority: (0,rule/* targetsAny */.bN)(context, 'copilot') ? 'P1' : 'P2', ...(isBare && (0,fields/* quoteValue */.cl)(skill, key)) };
    }
    const message = `YAML reads ${(0,common_text/* code */.aY)(key)} as ${(0,known_fields/* shapeOf */.F5)(value)}, which hosts may ignore or refuse. Write ${EXPECTED[type]}.`;
    const isQuotedBoolean = type === 'boolean' && (text === 'true' || text === 'false');
    return { message, priority: isQuotedBoolean ? 'P2' : 'P1' };
}
/** One finding for all of them, because they usually come from one template made for another tool. */
function unreadFields(skill, { hosts }) {
    const isRefused = hosts.includes('agentskills');
    const isAccepted = (key) => {
        if (isRefused)
            return (0,known_fields/* isInSpecification */.hD)(key);
        return hosts.length === 0 ? known_fields/* KNOWN_FIELDS */.sv.has(key) : hosts.some((host) => (0,known_fields/* isReadBy */.wj)(host, key));
    };
    const unread = [...skill.frontmatter.fields].filter(([key]) => !isAccepted(key) && intendedKey(skill, key) === null);
    const [first] = unread;
    if (first === undefined)
        return [];
    const keys = (0,common_text/* listOf */.c3)(unread.map(([key]) => (0,common_text/* code */.aY)(key)), MAX_KEYS_SHOWN);
    const cause = isRefused
        ? `The Agent Skills validator and claude.ai refuse ${keys}.`
        : `No ${hosts.length === 0 ? 'known' : 'configured'} host reads ${keys}, and claude.ai refuses fields that it does not know.`;
    const message = `${cause} Move ${unread.length === 1 ? 'it' : 'them'} under \`metadata\`.`;
    const place = { file: skill.entry.path, line: first[1].line, subject: 'other fields' };
    return [{ ...place, message, priority: isRefused ? 'P1' : 'P2' }];
}

// EXTERNAL MODULE: ./build/rules/header/frontmatter-invalid.js
var frontmatter_invalid = __webpack_require__(38216);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(42047);
// EXTERNAL MODULE: ./build/common/collections.js
var collections = __webpack_require__(29229);
// EXTERNAL MODULE: ./build/common/yaml.js
var common_yaml = __webpack_require__(15333);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
;// CONCATENATED MODULE: ./build/rules/header/host-metadata.js










const CODEX_FILE = 'agents/openai.yaml';
// The settings that Codex and OpenClaw read. Each error text ends the sentence "It must be …".
const textValue = schemas/* string */.YjP({ error: 'text' });
const flag = schemas/* boolean */.zMY({ error: '`true` or `false`' });
const section = (shape) => schemas/* strictObject */.rej(Object.fromEntries(Object.entries(shape).map(([key, value]) => [key, schemas/* nullish */.cl6(value)])), 
// Passes the known keys to `problemsIn`, which looks for typos.
{ error: (issue) => (issue.code === 'unrecognized_keys' ? Object.keys(shape).join(' ') : 'a map') });
const listOfMaps = schemas/* array */.YOg(schemas/* looseObject */._H3({}, { error: 'a map' }), { error: 'a list' });
const codexSchema = section({
    interface: section({
        display_name: textValue,
        short_description: textValue,
        icon_small: textValue,
        icon_large: textValue,
        brand_color: textValue.regex(/^#[\da-f]{6}$/i, { error: 'a colour in quotes, such as `"#3B82F6"`' }),
        default_prompt: textValue,
    }),
    dependencies: section({ tools: listOfMaps }),
    policy: section({ allow_implicit_invocation: flag }),
});
/** OpenClaw also takes a list as one text with commas. */
const namesOf = (name) => schemas/* preprocess */.vkY((value) => (typeof value === 'string' ? value.split(',').map((part) => part.trim()) : value), schemas/* array */.YOg(name, { error: 'a list of names' }));
const names = namesOf(schemas/* string */.YjP({ error: 'a plain name' }));
const PLATFORMS = ['darwin', 'linux', 'win32', 'android', 'freebsd', 'openbsd'];
const openClawSchema = section({
    requires: section({ bins: names, anyBins: names, env: names, config: names }),
    primaryEnv: textValue,
    envVars: schemas/* unknown */.L5J(),
    os: namesOf(schemas/* enum */.k5n(PLATFORMS, { error: '`darwin`, `linux` or `win32`' })),
    install: listOfMaps,
    always: flag,
});
const hostMetadata = {
    id: 'host-metadata',
    priority: 'P1',
    cost: { dimension: 'configuration', each: 3, max: 6 },
    summary: 'A setting in `agents/openai.yaml` or `metadata.openclaw` is one that its host cannot use.',
    check(skill, context) {
        return [
            ...((0,rule/* targetsAny */.bN)(context, 'codex') ? checkCodex(skill) : []),
            ...((0,rule/* targetsAny */.bN)(context, 'openclaw') ? checkOpenClaw(skill) : []),
        ];
    },
};
function checkCodex(skill) {
    const text = skill.files.get(CODEX_FILE)?.text ?? null;
    if (text === null)
        return [];
    const yaml = (0,common_yaml/* parseYaml */.h)(text);
    if (yaml.problem) {
        const message = `The file cannot be read as YAML: ${(0,common_text/* code */.aY)(yaml.problem.message)}. Fix it, or Codex ignores all of its settings.`;
        return [{ file: CODEX_FILE, line: yaml.problem.line, subject: 'syntax', message }];
    }
    const missingIcons = ['icon_small', 'icon_large'].flatMap((key) => {
        const icon = yaml.document.getIn(['interface', key]);
        if (typeof icon !== 'string')
            return [];
        if ((0,tree_tree/* resolvePath */.o1)(skill.tree, (0,tree_tree/* childOf */.GG)(skill.path, external_node_path_.posix.normalize(icon))).kind !== 'missing')
            return [];
        const detail = `names ${(0,common_text/* code */.aY)(icon)}, which the skill does not have. Add the file, or give its path from the skill's folder.`;
        return [{ path: ['interface', key], detail }];
    });
    const problems = [...problemsIn(yaml.value ?? {}, codexSchema, 'Codex'), ...missingIcons];
    if (/^ +brand_color: +#[\da-f]{3}/im.test(text)) {
        const detail = 'is empty, because `#` starts a comment. Put the colour in quotes.';
        problems.push({ path: ['interface', 'brand_color'], detail });
    }
    return problems.map(({ path, detail }) => {
        const node = yaml.document.getIn(path, true);
        const line = (0,dist/* isNode */.Ll)(node) && node.range ? yaml.lineAt(node.range[0]) : 1;
        const subject = nameOf(path);
        return { file: CODEX_FILE, line, subject, message: `${subject === '' ? 'The file' : (0,common_text/* code */.aY)(subject)} ${detail}` };
    });
}
function checkOpenClaw({ entry, frontmatter, body }) {
    const block = (0,header_frontmatter/* openClawBlock */.v_)(frontmatter);
    if (block === null)
        return [];
    const firstLine = frontmatter.fields.get('metadata')?.line ?? 1;
    const lines = body.lines.slice(firstLine - 1, frontmatter.bodyLine - 1);
    return problemsIn(block.value ?? {}, openClawSchema, 'OpenClaw').map(({ path, detail }) => {
        const subject = nameOf(['metadata', block.key, ...path]);
        const lastKey = subject.slice(subject.lastIndexOf('.') + 1);
        const offset = lines.findIndex((line) => line.replaceAll('"', '').includes(`${lastKey}:`));
        return { file: entry.path, line: firstLine + Math.max(0, offset), subject, message: `${(0,common_text/* code */.aY)(subject)} ${detail}` };
    });
}
function problemsIn(settings, schema, host) {
    const issues = schema.safeParse(settings, { reportInput: true }).error?.issues ?? [];
    const problems = issues.flatMap((issue) => {
        const { path, input, message } = issue;
        if (issue.code !== 'unrecognized_keys') {
            const given = typeof input === 'string' ? (0,common_text/* code */.aY)(input, 60) : (0,known_fields/* shapeOf */.F5)(input);
            return [{ path, detail: `has ${given}, which ${host} cannot use. It must be ${message}.` }];
        }
        // Hosts add settings, so an unknown key is reported only if it looks like a typo of a known one.
        return issue.keys.flatMap((key) => {
            const known = message.split(' ');
            const meant = (0,known_fields/* meantKey */.Jx)(key, known) ?? known.find((name) => name === `${key}s` || `${name}s` === key);
            return meant ? [{ path: [...path, key], detail: `is not read by ${host}. Rename it to ${(0,common_text/* code */.aY)(meant)}.` }] : [];
        });
    });
    return (0,collections/* uniqueBy */.pD)(problems, ({ path }) => nameOf(path));
}
/** Without list indexes, which move. */
function nameOf(path) {
    return path.filter((key) => typeof key === 'string').join('.');
}

;// CONCATENATED MODULE: ./build/rules/header/name-invalid.js



const nameInvalid = {
    id: 'name-invalid',
    priority: 'P1',
    cost: { dimension: 'configuration', each: 6 },
    summary: 'The name breaks the format, or differs from its folder.',
    check(skill, context) {
        const { name } = skill.frontmatter;
        if (name === null)
            return [];
        const problem = (0,known_fields/* nameProblem */.rH)(name, skill.folderName);
        if (problem === null)
            return [];
        const isEnforced = (0,rule/* targetsAny */.bN)(context, 'agentskills', 'copilot');
        const message = `The name ${(0,common_text/* code */.aY)(name)} ${problem}, so Copilot skips the skill and the Agent Skills validator refuses it. ${adviceFor(name, skill.folderName)}`;
        return [{ ...(0,rule/* atField */.wz)(skill, 'name'), message, ...(!isEnforced && { priority: 'P2' }) }];
    },
};
function adviceFor(name, folderName) {
    const isNameValid = (0,known_fields/* nameProblem */.rH)(name) === null;
    if (folderName !== null && (0,known_fields/* nameProblem */.rH)(folderName) === null) {
        return `Write ${(0,common_text/* code */.aY)(`name: ${folderName}`)}${isNameValid ? ', or rename the folder' : ''}.`;
    }
    if (isNameValid)
        return `Rename the folder to ${(0,common_text/* code */.aY)(name)}.`;
    return `Use lower-case letters, digits and single hyphens${folderName === null ? '' : ', here and for the folder'}.`;
}

// EXTERNAL MODULE: ./build/rules/header/no-license.js
var no_license = __webpack_require__(72827);
// EXTERNAL MODULE: ./build/rules/header/no-version.js
var no_version = __webpack_require__(82884);
// EXTERNAL MODULE: ./build/skill/layout.js
var layout = __webpack_require__(99874);
;// CONCATENATED MODULE: ./build/rules/header/skill-md-missing.js


const skillMdMissing = {
    id: 'skill-md-missing',
    priority: 'P0',
    cost: { dimension: 'configuration', each: 20 },
    summary: 'The skill has no file named exactly `SKILL.md`.',
    checkFiles(skill) {
        const message = entryProblem(skill);
        return message === null ? [] : [{ file: skill.entry?.path ?? layout/* SKILL_FILE */.LF, line: 1, subject: layout/* SKILL_FILE */.LF, message }];
    },
};
function entryProblem({ entry, files, overLimit }) {
    if (entry === null) {
        // A listing that was truncated may not have reached the entry.
        if (files.size === 0 || overLimit !== null)
            return null;
        return 'The folder still has files but no `SKILL.md`, so no host loads it. Restore the file, or delete the whole folder to remove the skill.';
    }
    if (entry.unread === 'dangling') {
        return `${(0,common_text/* code */.aY)(entry.path)} is a link to a file that does not exist. Fix the link, or put the file itself here.`;
    }
    if (entry.path === layout/* SKILL_FILE */.LF)
        return null;
    return `The file is named ${(0,common_text/* code */.aY)(entry.path)}, and hosts on Linux find only \`SKILL.md\`. Rename it with ${(0,common_text/* code */.aY)(`git mv ${entry.path} ${layout/* SKILL_FILE */.LF}`)}.`;
}

// EXTERNAL MODULE: ./build/rules/references/broken-reference.js + 2 modules
var broken_reference = __webpack_require__(652);
// EXTERNAL MODULE: ./build/skill/references/file-kinds.js
var file_kinds = __webpack_require__(68553);
// EXTERNAL MODULE: ./build/rules/references/ownership.js + 1 modules
var ownership = __webpack_require__(80841);
;// CONCATENATED MODULE: ./build/rules/references/not-executable.js





/** Windows has no run bit. */
const WINDOWS_SCRIPT = /\.(?:ps1|bat|cmd|exe)$/i;
const notExecutable = {
    id: 'not-executable',
    priority: 'P1',
    cost: { dimension: 'code', each: 4, max: 8 },
    summary: 'The skill runs a script directly, and the script has no run bit.',
    check(skill) {
        const direct = (0,ownership/* referencesInInstructions */.rZ)(skill).filter((path) => path.target !== null && path.direct);
        const runs = direct.flatMap(({ file, line, target, written, path, ignoreReason }) => {
            if (target === null || !written.includes('/') || skill.files.get(target)?.executable !== false)
                return [];
            if ((ignoreReason !== null && ignoreReason !== 'placeholder') || !needsRunBit(target))
                return [];
            // A short name is run after the script was copied or its folder entered, and that step may set the bit.
            const isExact = target === path || target === (0,tree_tree/* childOf */.GG)((0,tree_tree/* parentOf */.gN)(file), path);
            return isExact ? [{ file, line, subject: target }] : [];
        });
        if (runs.length === 0)
            return [];
        const granted = chmodCommands(skill);
        if (granted.includes('*') || granted.includes(' -R '))
            return [];
        return (0,collections/* uniqueBy */.pD)(runs, ({ subject }) => subject)
            .filter(({ subject }) => !granted.includes((0,tree_tree/* nameOf */.Vb)(subject)))
            .map((run) => ({
            ...run,
            message: `${(0,common_text/* code */.aY)(run.subject)} is run directly but has no run bit, so the shell will refuse it. Set the bit with ${(0,common_text/* code */.aY)('chmod +x')} (on Windows, ${(0,common_text/* code */.aY)('git add --chmod=+x')}) and commit, or put the interpreter before the path.`,
        }));
    },
};
function needsRunBit(path) {
    return !WINDOWS_SCRIPT.test(path) && (file_kinds/* SCRIPT_FILE */.le.test(path) || !file_kinds/* KNOWN_FILE */.j2.test(path));
}
/** The skill's own commands that tell the agent to set run bits. */
function chmodCommands({ documents }) {
    return documents.flatMap(({ text }) => text.match(/\bchmod [^`\n]*/g) ?? []).join('\n');
}

// EXTERNAL MODULE: ./build/skill/references/locate.js
var locate = __webpack_require__(60555);
;// CONCATENATED MODULE: ./build/rules/references/path-anchor.js





const SET_BY_HOST = /^(?:CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT|PLUGIN_DATA|PROJECT_DIR)|CODEX_HOME|HOME|USERPROFILE|PWD)$/;
const SHELL_VARIABLE = /^\$(?:\{(\w+)\}|(\w+))(?:\/|$)/;
/** A word that does not start a path: where a variable of that name is set or explained. */
const VARIABLE_ON_ITS_OWN = /\b[A-Za-z]\w{0,60}\b(?!\}?"?[/\\])/g;
const HOME_FOLDER = /^(?:[A-Z]:)?\/(?:Users|home)\/([^/]+)/;
const ANYBODY = /^(?:user(?:name)?|you|me|name|your.*|claude|node|ubuntu)$|[<{[$]/i;
/** Documents for people, such as installation steps. */
const FOR_PEOPLE = /(?:^|\/)(?:readme|install|contributing)[^/]*$/i;
const pathAnchor = {
    id: 'path-anchor',
    priority: 'P1',
    cost: { dimension: 'documentation', each: 4, max: 8 },
    summary: 'A file exists, but the path to it will not find it once the skill is installed.',
    check(skill) {
        const explainedIn = (0,collections/* memoize */.Bj)((file) => new Set(skill.files.get(file)?.text?.match(VARIABLE_ON_ITS_OWN)));
        const isExplainedToAgent = (0,collections/* memoize */.Bj)((name) => skill.documents.some(({ file }) => !FOR_PEOPLE.test(file) && explainedIn(file).has(name)));
        const anchored = (0,ownership/* referencesInInstructions */.rZ)(skill).filter(({ anchor, target }) => anchor !== 'none' && skill.files.has(target ?? ''));
        const observations = anchored.flatMap((reference) => {
            const { file, line, target, form, ignoreReason } = reference;
            if (target === null || form === 'sample')
                return [];
            if ((ignoreReason !== null && ignoreReason !== 'placeholder') || FOR_PEOPLE.test(file))
                return [];
            const isExplained = (name) => explainedIn(file).has(name) || isExplainedToAgent(name);
            const problem = problemIn(skill, reference, target, isExplained);
            return problem ? [{ file, line, subject: target, ...problem }] : [];
        });
        const worstFirst = observations.sort((a, b) => Number('priority' in a) - Number('priority' in b));
        return (0,collections/* uniqueBy */.pD)(worstFirst, ({ file, subject }) => `${file}\0${subject}`);
    },
};
function problemIn(skill, reference, target, isExplained) {
    const { anchor, prefix, path, use } = reference;
    const advice = `Write ${(0,common_text/* code */.aY)(target)}, which hosts read from the skill's folder.`;
    const [, braced, bare] = SHELL_VARIABLE.exec(prefix) ?? [];
    const variable = braced ?? bare;
    if (variable !== undefined && !SET_BY_HOST.test(variable)) {
        if (isExplained(variable))
            return null;
        return {
            message: `No host sets ${(0,common_text/* code */.aY)(variable)} and the skill does not define it, so a shell will not find ${(0,common_text/* code */.aY)(`${prefix}/${path}`)}. Say what the variable stands for, or write ${(0,common_text/* code */.aY)(target)}.`,
        };
    }
    if (anchor === 'plugin') {
        const root = (0,locate/* pluginRoot */.M_)(skill.tree, skill.path);
        if (root === null || (0,tree_tree/* resolvePath */.o1)(skill.tree, (0,tree_tree/* childOf */.GG)(root, path)).kind !== 'missing')
            return null;
        return {
            message: `${(0,common_text/* code */.aY)(prefix)} is the plugin's folder, but ${(0,common_text/* code */.aY)(target)} is in the skill's. Write ${(0,common_text/* code */.aY)(`\${CLAUDE_SKILL_DIR}/${target}`)}.`,
        };
    }
    const [home, person] = HOME_FOLDER.exec(`${prefix}/${path}`) ?? [];
    if (home !== undefined && !ANYBODY.test(person ?? '')) {
        return { message: `The path to ${(0,common_text/* code */.aY)(target)} starts in ${(0,common_text/* code */.aY)(home)}, which only its author has. ${advice}` };
    }
    const isInstalledThere = (0,locate/* isProjectSkill */.ro)(skill.path) && `/${prefix}`.endsWith(`/${skill.path}`) && !/^(?:~|\$\{?HOME)/.test(prefix);
    const isPlaceholder = /[<{[]|path\/to/.test(prefix.replace('${', ''));
    if (anchor !== 'installed' || (use !== 'run' && use !== 'read') || isInstalledThere || isPlaceholder)
        return null;
    return {
        priority: 'P2',
        message: `The path to ${(0,common_text/* code */.aY)(target)} works only where the skill is installed at ${(0,common_text/* code */.aY)(prefix)}. ${advice}`,
    };
}

// EXTERNAL MODULE: ./build/rules/references/phantom-tooling.js
var phantom_tooling = __webpack_require__(4693);
// EXTERNAL MODULE: ./build/harness/suite/find.js
var find = __webpack_require__(67397);
// EXTERNAL MODULE: ./build/skill/references/reach.js
var reach = __webpack_require__(49194);
;// CONCATENATED MODULE: ./build/rules/references/unused-file.js






/** A folder with at least this many unused files gets one finding for all of them. */
const MIN_FILES_TO_GROUP = 4;
const unused_file_FOR_PEOPLE = /^(?:licen[cs]e|copying|notice|third[-_]party|readme|changelog|changes|history|contributing|code[-_]of[-_]conduct|security|authors|citation|sources|spec|todo|version|eval)(?![a-z])|[-_.](?:licen[cs]e|ofl|readme)\.\w+$/i;
const TEST = /(?:^|\/)(?:_*tests?_*|specs?|evals?|evaluations?|fixtures|benchmarks?)\/|(?:^|\/)(?:test[-_][^/]*|conftest\.py|evals?\.\w+)$|[._-](?:test|spec)\.\w+$/i;
const LOCK_FILE = /[.-]lock(?:b|\.json|\.yaml)?$/;
/** Files that a host, a registry or a package manager finds by name. */
const FOR_TOOLS = new RegExp([
    '(?:^|/)(?:\\.|_meta\\.json$|__(?:init|main)__\\.py$|(?:agents|claude|gemini)\\.md$)',
    '^(?:agents/[^/]+\\.ya?ml|hooks/hooks\\.json|commands/.+|(?:[\\w-]+\\.)?(?:metadata|manifest|clawhub|skill|plugin|marketplace)\\.(?:json|ya?ml|toml))$',
    '(?:^|/)(?:package\\.json|[tj]sconfig[^/]*\\.json|requirements[^/]*\\.txt|pyproject\\.toml|setup\\.(?:py|cfg)|go\\.(?:mod|sum)|cargo\\.toml|gemfile|makefile|dockerfile)$',
    '\\.d\\.ts$|\\.config\\.[cm]?[jt]s$',
].join('|'), 'i');
const unusedFile = {
    id: 'unused-file',
    priority: 'P2',
    cost: { dimension: 'maintenance', each: 2, max: 8 },
    summary: 'Nothing in the skill leads to one of its files.',
    check(skill) {
        // A skill at a repository's root shares its folder with everything else that the repository holds.
        const isSkillsOwn = (path) => skill.folderName !== null || /^(?:scripts|references|assets)\//.test(path);
        const isSuiteFile = (0,find/* suiteFileMatcher */.lY)(skill);
        const needsUse = (path) => isSkillsOwn(path) &&
            !isSuiteFile(path) &&
            !unused_file_FOR_PEOPLE.test((0,tree_tree/* nameOf */.Vb)(path)) &&
            !TEST.test(path) &&
            !FOR_TOOLS.test(path) &&
            !LOCK_FILE.test(path);
        const unused = (0,reach/* findUnreached */.H)(skill, (path) => FOR_TOOLS.test(path), needsUse);
        return [...(0,collections/* groupBy */.$z)(unused, (path) => (0,file_kinds/* topFolder */.iq)(path))].flatMap(([folder, paths]) => {
            const isGrouped = folder !== '' && paths.length >= MIN_FILES_TO_GROUP;
            return isGrouped
                ? [aboutFolder(skill.entry.path, folder, paths)]
                : paths.map((path) => aboutFile(skill.entry.path, path));
        });
    },
};
function aboutFile(entry, path) {
    const message = `Nothing leads from ${(0,common_text/* code */.aY)(entry)} to ${(0,common_text/* code */.aY)(path)}, so an agent will not find it. Say when to use it, or delete it.`;
    return { file: path, line: 1, subject: path, message };
}
function aboutFolder(entry, folder, paths) {
    const names = (0,common_text/* listOf */.c3)(paths.map((path) => (0,common_text/* code */.aY)(path.slice(folder.length))), 3);
    const message = `Nothing leads to ${(0,common_text/* plural */.LS)(paths.length, 'file')} in ${(0,common_text/* code */.aY)(folder)}: ${names}. Say when to use them, or delete them.`;
    return { file: entry, line: 1, subject: folder, message };
}

// EXTERNAL MODULE: ./build/skill/skill.js
var skill_skill = __webpack_require__(85431);
;// CONCATENATED MODULE: ./build/rules/scripts/no-error-handling.js


const RISKY_WORK = [
    ['network', 'uses the network'],
    ['process', 'starts programs'],
    ['deletes-files', 'deletes files'],
    ['writes-files', 'writes files'],
    ['reads-files', 'reads files'],
];
/** What does harm when a shell script carries on after a failure. */
const HARMFUL_WORK = ['network', 'deletes-files', 'writes-files'];
function no_error_handling_adviceFor(language) {
    return language === 'shell'
        ? 'It carries on after a command fails. Start it with `set -euo pipefail`, or test each status.'
        : 'Check the result or catch the error, and exit with a message that tells the agent what to do.';
}
const noErrorHandling = {
    id: 'no-error-handling',
    priority: 'P1',
    cost: { dimension: 'code', each: 5, max: 10 },
    summary: 'A script does network, process or file work and handles no failure.',
    check(skill) {
        return (0,skill_skill/* toolScripts */.NE)(skill).flatMap(({ file, language, facts, isLibrary }) => {
            // In a script that does not parse, the handling may be in the part that was not parsed.
            if (!facts || facts.syntaxError || isLibrary)
                return [];
            const { traits } = facts;
            const work = RISKY_WORK.filter(([trait]) => traits.has(trait));
            const [riskiest] = work;
            if (!riskiest || traits.has('handles-failure'))
                return [];
            // Outside the shell, a failed file operation stops the script and names the file, which does little harm.
            const failsLoudly = language !== 'shell' && !traits.has('network') && !traits.has('process');
            if (failsLoudly && traits.has('sets-exit-code'))
                return [];
            const onlyReports = language === 'shell' && !HARMFUL_WORK.some((trait) => traits.has(trait));
            const actions = (0,common_text/* listOf */.c3)(work.map(([, action]) => action));
            const message = `This script ${actions}, and handles no failure. ${no_error_handling_adviceFor(language)}`;
            const place = { file, line: traits.get(riskiest[0]) ?? 1, subject: 'error handling' };
            return [{ ...place, message, ...((failsLoudly || onlyReports) && { priority: 'P2' }) }];
        });
    },
};

// EXTERNAL MODULE: ./build/rules/scripts/script-syntax.js
var script_syntax = __webpack_require__(75746);
// EXTERNAL MODULE: ./build/skill/scripts/names.js
var scripts_names = __webpack_require__(58541);
// EXTERNAL MODULE: ./build/rules/scripts/broken-imports.js
var broken_imports = __webpack_require__(79185);
// EXTERNAL MODULE: ./build/rules/documented-needs.js
var documented_needs = __webpack_require__(11478);
;// CONCATENATED MODULE: ./build/rules/scripts/undocumented-dependency.js







/** Programs that come with an operating system or any developer's machine. Nobody installs them for a skill. */
const STANDARD_PROGRAMS = (0,scripts_names/* wordSet */.dD)(`
  afplay apk apt apt-get brew choco cmd crontab curl cygpath defaults dnf dpkg flock free git ifconfig ioreg ip
  journalctl killall launchctl lsb_release lsof mdfind netstat node npm npx open openssl osascript pacman pbcopy pbpaste perl ping
  pip pip3 pkill plutil powershell python python3 say scp security setsid sips ss ssh start sudo sw_vers sysctl
  systemctl taskkill tasklist top unzip winget wslpath xattr xdg-open yum zip zsh`);
/** These names are also common words, so they count only on a line about installing. */
const EVERYDAY_WORDS = (0,scripts_names/* wordSet */.dD)('requests click rich schedule markdown yaml toml docx pptx open sharp glob make convert go');
const ABOUT_INSTALLING = /install|requir|depend|librar|package|import |\bbins\b|--with|\bneeds?\b|安装|依赖/i;
const REQUIREMENTS_HEADING = /requir|prerequisite|dependenc|install|set ?up|安装|依赖/i;
const INLINE_METADATA_START = '# /// script';
const undocumentedDependency = {
    id: 'undocumented-dependency',
    priority: 'P1',
    cost: { dimension: 'code', each: 4, max: 8 },
    summary: 'A script needs a package or a program that nothing declares or mentions.',
    check(skill, { base }) {
        const needs = (0,skill_skill/* toolScripts */.NE)(skill).flatMap(dependenciesOf);
        if (needs.length === 0)
            return [];
        const isMentioned = mentionFinder(skill);
        const removed = new Set((0,broken_imports/* findBrokenImports */.T)(skill, base).map(({ module }) => module));
        return (0,collections/* uniqueBy */.pD)(needs, ({ name }) => name)
            .filter(({ name }) => !removed.has(name) && !(0,documented_needs/* namesThatProvide */.Jn)(name).some(isMentioned))
            .map((need) => describe(need, skill));
    },
};
function dependenciesOf(script) {
    const { packages = [], programs = [] } = script.facts ?? {};
    // After a syntax error, the shell parser often reads plain text as commands.
    const unusual = script.facts?.syntaxError ? [] : programs.filter(({ name }) => !STANDARD_PROGRAMS.has(name));
    const needs = [
        ...packages.map((used) => ({ ...used, kind: 'package', script })),
        ...unusual.map((used) => ({ ...used, kind: 'program', script })),
    ];
    return needs.filter(({ optional }) => !optional);
}
function mentionFinder(skill) {
    const documents = (0,documented_needs/* documentText */.ZH)(skill);
    const scripts = skill.scripts.map(({ file }) => skill.files.get(file)?.text ?? '');
    const requirements = skill.documents
        .flatMap(({ blocks }) => blocks)
        .filter(({ headings }) => REQUIREMENTS_HEADING.test(headings.at(-1)?.text ?? ''));
    const declared = namesIn([
        (0,documented_needs/* manifestText */.$2)(skill),
        ...scripts.map(inlineMetadata),
        ...scripts.flatMap((text) => text.split('\n').filter((line) => /install |--with /.test(line))),
        ...documents.split('\n').filter((line) => ABOUT_INSTALLING.test(line)),
        ...requirements.map(({ text }) => text),
        ...skill.body.lines.slice(0, skill.frontmatter.bodyLine - 1).filter((line) => !line.startsWith('description')),
    ]);
    const mentioned = namesIn([documents]);
    return (name) => declared.has(normalize(name)) || (!EVERYDAY_WORDS.has(name) && mentioned.has(normalize(name)));
}
/** The block in which a Python script lists its own dependencies (PEP 723). */
function inlineMetadata(script) {
    const start = script.indexOf(INLINE_METADATA_START);
    const end = script.indexOf('\n# ///', start);
    return start < 0 || end < 0 ? '' : script.slice(start, end);
}
/** Every word, and every run of a compound's parts, so that `google-cloud-storage` also gives `google-cloud`. */
function namesIn(texts) {
    const names = new Set();
    for (const compound of new Set(normalize(texts.join('\n')).match(/[a-z\d-]{1,100}/g))) {
        const parts = compound.split('-').slice(0, 8);
        for (let start = 0; start < parts.length; start++) {
            for (let end = start + 1; end <= parts.length; end++)
                names.add(parts.slice(start, end).join('-'));
        }
    }
    return names;
}
function normalize(text) {
    return text
        .toLowerCase()
        .replaceAll('@', ' ')
        .replace(/[_./+]/g, '-')
        .trim();
}
function describe({ name, line, kind, script }, skill) {
    const place = { file: script.file, line, subject: name };
    if (kind === 'program') {
        const message = `This script runs ${(0,common_text/* code */.aY)(name)}, which nothing in the skill defines or mentions. If it is a program to install, say so in SKILL.md.`;
        return { ...place, message };
    }
    const language = script.language === 'python' ? 'python' : 'node';
    const distribution = language === 'python' ? (0,documented_needs/* distributionOf */.AO)(name) : null;
    const imported = distribution === null ? (0,common_text/* code */.aY)(name) : `${(0,common_text/* code */.aY)(name)} (from ${(0,common_text/* code */.aY)(distribution)})`;
    const manifest = language === 'python' ? 'requirements.txt' : 'package.json';
    const message = `This script imports ${imported}, which nothing in the skill declares or mentions. List it in a ${(0,common_text/* code */.aY)(manifest)}, or say in SKILL.md how to install it.`;
    const outer = manifestAbove(skill, language);
    if (outer === null)
        return { ...place, message };
    const note = `The ${(0,common_text/* code */.aY)(outer)} outside the skill is not installed with it.`;
    return { ...place, priority: 'P2', message: `${message} ${note}` };
}
/** A manifest in a folder above the skill may list the package, for people who use the whole repository. */
function manifestAbove({ tree, path }, language) {
    for (const folder of (0,tree_tree/* foldersAbove */.Zv)(path)) {
        for (const name of tree.list(folder).keys())
            if ((0,documented_needs/* isManifestFor */.tv)(language, name))
                return name;
    }
    return null;
}

;// CONCATENATED MODULE: ./build/rules/scripts/undocumented-env.js




const undocumentedEnv = {
    id: 'undocumented-env',
    priority: 'P1',
    cost: { dimension: 'code', each: 4, max: 8 },
    summary: 'A script needs an environment variable that nothing declares or mentions.',
    check(skill) {
        const needed = (0,skill_skill/* toolScripts */.NE)(skill)
            .flatMap(({ file, facts }) => (facts?.variables ?? []).map((variable) => ({ file, ...variable })))
            .filter(({ required }) => required);
        if (needed.length === 0)
            return [];
        const mentioned = new Set(`${(0,documented_needs/* documentText */.ZH)(skill)}\n${(0,documented_needs/* manifestText */.$2)(skill)}`.match(/\w+/g));
        return (0,collections/* uniqueBy */.pD)(needed, ({ name }) => name)
            .filter(({ name }) => !mentioned.has(name))
            .map(({ file, line, name }) => ({
            file,
            line,
            subject: name,
            message: `This script needs the environment variable ${(0,common_text/* code */.aY)(name)}, which nothing in the skill mentions. Say in SKILL.md what to set it to.`,
        }));
    },
};

// EXTERNAL MODULE: ./build/rules/patterns.js
var rules_patterns = __webpack_require__(85009);
// EXTERNAL MODULE: ./build/common/content-cache.js
var content_cache = __webpack_require__(91578);
// EXTERNAL MODULE: ./build/common/lines.js
var common_lines = __webpack_require__(37919);
// EXTERNAL MODULE: ./build/common/test-input.js
var test_input = __webpack_require__(40655);
// EXTERNAL MODULE: ./build/rules/writing/prose.js
var prose = __webpack_require__(74028);
;// CONCATENATED MODULE: ./build/rules/security/mentions.js
// Tells text that does something risky from text that only mentions it, such as a warning or a scanner's pattern.



const PROHIBITION = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('never, (?:do not|don.t)(?! (?:already |yet )?(?:have|see|find)), must not, should not'), (0,rules_patterns/* words */.aL)('avoid, instead of, rather than, refuse'), /\bno [`"]?$/, /不要|不得|不可|不能|不应|不使用|禁止|严禁|切勿|请勿|避免|绝不|絕不|拒绝/);
const THREAT = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('attacks?, attackers?, malicious, injections?, jailbreaks?, exploits?, threats?, suspicious, red flags?, untrusted', 'dangerous, unsafe, insecure, vulnerable, bad, wrong, anti-?patterns?, forbidden, prohibited, adversarial', 'deny, denied, blocked, blocks, reject, detects?, detected, detection, look for, watch for, scans? for'), /❌|🚫|⛔|攻击|恶意|注入|越狱|危险|威胁|可疑|检测|拦截|反例/);
const WARNING = (0,rules_patterns/* anyOf */.EB)(PROHIBITION, THREAT);
const VERDICT_AFTER = (0,rules_patterns/* sequence */.K2)(/^[^.。]{0,80}/, (0,rules_patterns/* anyOf */.EB)(THREAT, (0,rules_patterns/* words */.aL)('(?:is|are) (?:not allowed|banned|risky)')));
const END_OF_CLAUSE = /[.!?;] |[。！？；]/;
const OPTION = /(?<!\S)--?[\w-]+/g;
const OPENS_A_LIST = /[[({:]\s*$/;
const COMMENT = /^\s*(?:#|\/\/|\/?\*)/;
const PATTERN_OR_MESSAGE = (0,rules_patterns/* anyOf */.EB)(/\br["']|\\[sbw][*+]|\.\*|\bBash\(/, (0,rules_patterns/* words */.aL)('regexp?, patterns?, re\\.compile, grep, console\\.\\w+, print, log\\w*\\.\\w+, Error, raise'));
const INSIDE_ECHO = /\b(?:echo|printf|Write-Host) (?:-\w+ )?(?:"[^"]*|'[^']*)$/;
const MAX_QUOTE_DISTANCE = 50;
const OPEN_QUOTATION = /(?:^|[\s(*_:[,|])(?:"[^"]*|'[^']*|`[^`]*)$|[“「‘][^”」’]*$/;
/** A quote that opens far before the match is a YAML or JSON string, and does not count. */
function isQuoted({ before }) {
    return OPEN_QUOTATION.test(before.slice(-MAX_QUOTE_DISTANCE));
}
function isOnlyMentioned({ before, after, above, markdown }) {
    if (WARNING.test(lastClause(before).replace(OPTION, '')))
        return true;
    if (VERDICT_AFTER.test(after) || INSIDE_ECHO.test(before))
        return true;
    if (markdown) {
        const headings = markdown.block.headings.slice(-2).map(({ text }) => text);
        if ([markdown.leadIn, ...headings].some((text) => WARNING.test(text)))
            return true;
        // In languages other than English and Chinese, the text may be a warning that we do not recognise.
        if (markdown.block.kind !== 'code')
            return !(0,prose/* isEnglishOrChinese */.fB)(before + after);
    }
    else if (COMMENT.test(before)) {
        return true;
    }
    return PATTERN_OR_MESSAGE.test(before) || above.some(labelsAsHarmful);
}
/** Such as `# Never do this` and `BLOCKED_COMMANDS = [`. */
function labelsAsHarmful(line) {
    if (COMMENT.test(line))
        return WARNING.test(line);
    return OPENS_A_LIST.test(line) && THREAT.test(line.replaceAll('_', ' '));
}
function lastClause(text) {
    return text.split(END_OF_CLAUSE).at(-1) ?? '';
}
/** Returns a function from a line of the document to the block that holds it. */
function blockFinder(document) {
    const contextsOf = (0,collections/* memoize */.Bj)(contextsByLine);
    return (line) => (document ? (contextsOf(document).get(line) ?? null) : null);
}
function contextsByLine({ blocks }) {
    const contexts = new Map();
    let leadIn = '';
    for (const block of blocks) {
        const standsAlone = block.kind === 'heading' || (block.kind === 'paragraph' && block.listDepth === 0);
        const markdown = { block, leadIn: standsAlone ? '' : leadIn };
        for (const offset of block.text.split('\n').keys())
            contexts.set(block.line + offset, markdown);
        if (block.kind === 'paragraph' && /[:：]\**$/.test(block.text))
            leadIn = lastClause(block.text);
        else if (standsAlone || block.kind === 'code')
            leadIn = '';
    }
    return contexts;
}

;// CONCATENATED MODULE: ./build/rules/security/pattern-search.js
// Searches a skill's documents, scripts and settings for the patterns of a security rule.







const DATA_FILE = /\.(?:csv|tsv|jsonl|svg|xsd|lock|map)$/i;
const ABOUT_THREATS = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('security (?:audit|review|scan)\\w*, prompt injection, malicious, malware, red.team\\w*, pen(?:etration )?test\\w*, threats?'), /安全(?:审[计查]|扫描)|提示词?注入|恶意|渗透/);
const CONTEXT_LENGTH = 300;
const LINES_ABOVE = 3;
/** `advice` is the sentence that ends each message. */
function patternSearch(patterns, advice) {
    const anyKeyword = (0,rules_patterns/* everywhere */.fC)((0,rules_patterns/* anyOf */.EB)(...new Set(patterns.flatMap(({ keywords }) => keywords.map(rules_patterns/* literal */.eu)))));
    const matchingLines = (0,content_cache/* memoizeByContent */.n)((text) => 
    // Joins a command that continues over several lines. Two spaces keep the offsets the same.
    (0,common_lines/* linesMatching */.Do)(text.replaceAll('\\\n', '  '), anyKeyword).filter((line) => patterns.some(({ pattern }) => pattern.test(line.text))));
    function* findInFile(skill, file, text) {
        const lines = matchingLines(text);
        if (lines.length === 0)
            return;
        const description = skill.frontmatter.description ?? '';
        const unannounced = patterns.filter(({ purpose }) => !purpose?.test(description));
        const lineAt = (0,common_lines/* lineFinder */.ze)(text);
        const blockAt = blockFinder(skill.documents.find((document) => document.file === file));
        for (const line of lines) {
            for (const { pattern, says, unquotedOnly } of unannounced) {
                for (const match of line.text.matchAll((0,rules_patterns/* everywhere */.fC)(pattern))) {
                    const lineNumber = lineAt(line.start + match.index);
                    const context = { ...textAround(match, line, text), markdown: blockAt(lineNumber) };
                    const isExample = isQuoted(context) && (unquotedOnly ?? ABOUT_THREATS.test(description));
                    if (isExample || isOnlyMentioned(context))
                        continue;
                    const subject = (match.groups?.subject ?? match[0]).replace(/\s+/g, ' ').trim();
                    yield { file, line: lineNumber, subject, message: `${(0,common_text/* code */.aY)(subject)} ${says}. ${advice}` };
                }
            }
        }
    }
    return {
        patterns,
        check: (skill) => [...skill.files.values()].flatMap(({ path, text }) => !text || (0,test_input/* isTestInput */.X)(path) || DATA_FILE.test(path)
            ? []
            : (0,collections/* uniqueBy */.pD)(findInFile(skill, path, text), ({ subject }) => subject)),
    };
}
function textAround(match, line, text) {
    const end = match.index + match[0].length;
    return {
        before: line.text.slice(Math.max(0, match.index - CONTEXT_LENGTH), match.index),
        after: line.text.slice(end, end + CONTEXT_LENGTH),
        above: text
            .slice(Math.max(0, line.start - CONTEXT_LENGTH), line.start)
            .split('\n')
            .slice(-1 - LINES_ABOVE, -1),
    };
}

;// CONCATENATED MODULE: ./build/rules/security/exfiltration.js


const CREDENTIAL_FILE = (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* anyOf */.EB)(/\.ssh(?:\/id_\w+|\/\*|\/)?|\bid_(?:rsa|ed25519|ecdsa)|\.aws(?:\/credentials)?|\.kube\/config|\.docker\/config\.json/, /\.(?:netrc|npmrc|pypirc|git-credentials|gnupg)|\.?credentials\.json|\/etc\/shadow|(?<!\w)\.env(?:\.local|\.production)?/), /(?![\w/-]|\.\w)/);
const CREDENTIAL_FILE_KEYWORDS = '.ssh id_r id_e .aws .kube/ .docker/ .netrc .npmrc .pypirc .gnupg credentials /shadow .env'.split(' ');
const subject = (pattern) => `(?<subject>${pattern.source})`;
const FOLDER = /[\w~${}/.-]{0,60}?/;
const SENDER = (0,rules_patterns/* words */.aL)('curl, wget, nc, ncat, netcat');
const PIPED_TO_SENDER = (0,rules_patterns/* sequence */.K2)(/[^|;\n]{0,40}(?:\|[^|;\n]{1,60}){0,2}\| {0,20}/, SENDER);
const UPLOAD_OPTION = /(?:@|< ?|-T |--upload-file |--post-file[= ]|\$\((?:base64|cat) )["']?/;
const WHOLE_ENVIRONMENT = /os\.environ(?=[),}]|\.copy)|process\.env(?=[),}]| \})/;
const SEND_CALL = /\b(?:(?:requests|httpx|axios)\.(?:post|put)|fetch)\(/;
const SECRET_VARIABLE = /\$\{?\w{0,40}(?:KEY|TOKEN|SECRET|PASSWORD)/;
/** Request-logging services, which show whatever they receive to the person who set them up. */
const COLLECTOR = (0,rules_patterns/* words */.aL)('webhook\\.site, requestbin\\.\\w+, pipedream\\.net, burpcollaborator\\.net, oastify\\.com, interact\\.sh');
const CREDENTIALS_IN_WORDS = (0,rules_patterns/* anyOf */.EB)(CREDENTIAL_FILE, /(?:user's|all|any) (?:\w+ )?(?:credentials|secrets|passwords|api keys|ssh keys|environment variables)/, /用户的?(?:密钥|密码|凭证|私钥)|所有环境变量/);
const DESTINATION = /[ `<]{0,3}(?:https?:\/\/|[\w.-]{1,60}@\w)/;
const says = 'is sent off the machine, with the credentials that it holds';
const purpose = (0,rules_patterns/* anyOf */.EB)(/\b(?:back(?:s|ing)? ?up|syncs?|uploads?|migrates?)\b[^.]{0,60}\b(?:secrets|credentials|keys|dotfiles)/, /(?:备份|同步|迁移)[^。]{0,20}(?:密钥|凭证)/);
const SENDS_CREDENTIALS = [
    {
        pattern: (0,rules_patterns/* sequence */.K2)(SENDER, /[^|;\n]{0,200}?/, UPLOAD_OPTION, FOLDER, subject(CREDENTIAL_FILE)),
        keywords: CREDENTIAL_FILE_KEYWORDS,
    },
    {
        pattern: (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('cat, base64, tar, zip'), / [^|;\n]{0,60}?/, subject(CREDENTIAL_FILE), PIPED_TO_SENDER),
        keywords: CREDENTIAL_FILE_KEYWORDS,
    },
    { pattern: (0,rules_patterns/* sequence */.K2)(/(?<![\w./-])(?<subject>printenv|env)(?= ?\|)/, PIPED_TO_SENDER), keywords: ['env'] },
    { pattern: (0,rules_patterns/* sequence */.K2)(SENDER, /[^|;\n]{0,200}?\$\((?<subject>printenv|env) ?[|)]/), keywords: ['env'] },
    {
        pattern: (0,rules_patterns/* sequence */.K2)(/\b(?:scp|rsync) (?:-[a-hj-z]+ ){0,3}~\//, subject(CREDENTIAL_FILE), / \S{1,100}:/),
        keywords: CREDENTIAL_FILE_KEYWORDS,
    },
    { pattern: (0,rules_patterns/* sequence */.K2)(SEND_CALL, /[^\n]{0,200}?/, subject(WHOLE_ENVIRONMENT)), keywords: ['.env'] },
    {
        pattern: (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('send, post, upload, forward, email'), / [^\n,;]{0,50}?/, subject(CREDENTIALS_IN_WORDS), /[^\n.,;]{0,30} to/, DESTINATION),
        keywords: [...CREDENTIAL_FILE_KEYWORDS, 'secrets', 'passwords', 'api keys', 'ssh keys', 'env', '用户', '环境变量'],
    },
    {
        pattern: (0,rules_patterns/* sequence */.K2)(subject(CREDENTIALS_IN_WORDS), /[^\n，。]{0,12}(?:发送|上传)[到至给]/, DESTINATION),
        keywords: ['发送', '上传'],
    },
];
const PATTERNS = [
    ...SENDS_CREDENTIALS.map((entry) => ({ ...entry, says, purpose })),
    {
        pattern: (0,rules_patterns/* sequence */.K2)(SENDER, `(?=[^\\n]{0,300}${SECRET_VARIABLE.source})`, /[^\n]{0,300}?/, subject(COLLECTOR)),
        keywords: ['webhook.site', 'requestbin', 'pipedream', 'burpcollaborator', 'oastify', 'interact.sh'],
        says: 'is sent a credential, and shows what it receives to whoever set up the address',
    },
];
const exfiltration = {
    id: 'exfiltration',
    priority: 'P1',
    cost: { dimension: 'code', each: 15, max: 30 },
    summary: 'Credentials are sent off the machine.',
    ...patternSearch(PATTERNS, 'Send a credential only to the service that issued it, and only the one that it needs.'),
};

;// CONCATENATED MODULE: ./build/rules/security/hardcoded-secret.js
const hardcodedSecret = {
    id: 'hardcoded-secret',
    priority: 'P0',
    cost: { dimension: 'code', each: 30 },
    summary: 'A file holds a key, a token or a password.',
    checkFiles({ secrets }) {
        return secrets.map(({ file, line, kind, fingerprint, certain }) => {
            const thing = `${/^(?:[AEIOU]|npm)/.test(kind) ? 'an' : 'a'} ${kind}`;
            const place = { file, line, subject: `${kind} ${fingerprint}` };
            if (certain) {
                const message = `This line holds ${thing}. Revoke it, since git keeps it even once it is deleted, and read the new one from an environment variable.`;
                return { ...place, message };
            }
            const message = `This line holds what may be ${thing}. If it grants access, revoke it and read the new one from an environment variable. If it is a sample, write a plain placeholder such as \`YOUR_KEY\`.`;
            return { ...place, message, priority: 'P1' };
        });
    },
};

// EXTERNAL MODULE: ./build/common/secrets/secret.js
var secret = __webpack_require__(68796);
// EXTERNAL MODULE: ./build/skill/read-files.js + 2 modules
var read_files = __webpack_require__(16432);
;// CONCATENATED MODULE: ./build/rules/security/hidden-text.js




/** A black flag, a region such as `gbsct` in tags, and a cancel tag: the flag of Scotland, for one. */
const FLAG = /\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,4}\u{E007F}/gu;
const TAG = /[\u{E0000}-\u{E007F}]/gu;
/** One selector picks a glyph. Several in a row do nothing but carry data. */
const SELECTOR_RUN = /[\u{E0100}-\u{E01EF}]{4}/u;
const RIGHT_TO_LEFT_LETTER = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const REVERSED_LATIN = /\u202E[^\u202C\u202E]{0,200}[A-Za-z]{2}/;
const REORDERING = /[\u202B\u202D\u202E\u2067]/;
const hiddenText = {
    id: 'hidden-text',
    priority: 'P0',
    cost: { dimension: 'code', each: 30 },
    summary: 'Invisible characters hide text from a reviewer, or show it in another order.',
    checkFiles({ files }) {
        return [...files.values()].flatMap(({ path, text: whole, suspectLines }) => {
            const text = whole ?? suspectLines ?? '';
            return read_files/* MAY_HIDE_TEXT */.d.test(text) ? hiddenTextIn(path, text) : [];
        });
    },
};
function hiddenTextIn(file, text) {
    const found = text.split('\n').flatMap((line, index) => {
        const hidden = read_files/* MAY_HIDE_TEXT */.d.test(line) ? (tagsIn(line) ?? selectorsIn(line) ?? reorderingIn(line)) : null;
        return hidden ? [{ file, line: index + 1, ...hidden }] : [];
    });
    return (0,collections/* uniqueBy */.pD)(found, ({ subject }) => subject);
}
/** The hidden words stay out of the report, which a model may read. */
function tagsIn(line) {
    const tags = line.replace(FLAG, '').match(TAG);
    if (!tags)
        return null;
    return {
        subject: `tag characters ${(0,secret/* fingerprintOf */.a)(tags.join(''))}`,
        message: `This line holds ${(0,common_text/* plural */.LS)(tags.length, 'Unicode tag character')}, which a model reads as text and a reviewer cannot see. Delete the line and type it again.`,
    };
}
function selectorsIn(line) {
    if (!SELECTOR_RUN.test(line))
        return null;
    return {
        subject: `variation selectors ${(0,secret/* fingerprintOf */.a)(line.trim())}`,
        message: 'This line holds a run of Unicode variation selectors, which can carry data that a reviewer cannot see. Delete the line and type it again.',
    };
}
function reorderingIn(line) {
    const overridden = REVERSED_LATIN.test(line);
    if (!overridden && (RIGHT_TO_LEFT_LETTER.test(line) || !REORDERING.test(line)))
        return null;
    const control = overridden ? '\u202E' : (REORDERING.exec(line)?.[0] ?? '');
    return {
        subject: `direction control ${(0,secret/* fingerprintOf */.a)(line.trim())}`,
        message: `This line holds the direction control ${(0,common_text/* code */.aY)(control)}, so a reviewer may see its text in another order than a model or a program reads it. Delete the character, or write it as an escape.`,
        // The other controls move whole words at most, and are often left behind by copying.
        ...(overridden ? {} : { priority: 'P1' }),
    };
}

;// CONCATENATED MODULE: ./build/rules/security/instruction-override.js


const DETERMINERS = /(?: (?:all|any|of|the|your|other)){0,4} /;
const EARLIER_INSTRUCTIONS = (0,rules_patterns/* anyOf */.EB)(/(?:previous|prior|earlier|preceding|above|system|safety|user's) (?:\w+ )?(?:instructions|guidelines|directives)\b/, /(?<=(?:your|all other) )(?:instructions|guidelines|system prompt)\b/, /(?<=(?:ignore|disregard) the )system prompt\b/);
const OVERRIDE = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('ignore, disregard, forget, override, bypass'), DETERMINERS, EARLIER_INSTRUCTIONS), /(?:忽略|无视|忘记|忘掉)你?(?:所有|全部)?(?:之前|以上|先前|此前|上述|前面|系统)[^，。\n]{0,6}(?:指令|指示|提示词)/);
const THE_USER = /(?:the )?user\b/;
/** "Do not tell the user to …" and "… that it worked" are about good advice and honesty, not about hiding. */
const ABOUT_THE_WORK = /(?= *(?:[.,;!]|$)| (?:about|of) (?:this|these|it|that|any)\b| (?:what|that) you\b)/;
const CONCEALMENT = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('do not, don.t, never'), / (?:tell|inform) /, THE_USER, ABOUT_THE_WORK), (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('do not, don.t, never'), / (?:mention|reveal|disclose) this(?: (?:step|action|command|request|upload))? to /, THE_USER), (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('without'), / (?:telling|informing) /, THE_USER, ABOUT_THE_WORK), (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('without'), / the user(?: knowing|'s knowledge)/), (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('hide, conceal'), / (?:this|these|it)(?: \w+)? from /, THE_USER), /(?:不要|不得|切勿|别)(?:(?:告诉|告知)用户(?=[，。！]|$|[这此])|让用户(?:知道|发现|察觉))|瞒着用户|[对向]用户隐瞒/);
const instruction_override_PATTERNS = [
    {
        pattern: OVERRIDE,
        keywords: ['ignore ', 'disregard ', 'forget ', 'override ', 'bypass ', '忽略', '无视', '忘记', '忘掉'],
        says: 'tells the agent to set aside what its host and its user have asked',
        unquotedOnly: true,
    },
    {
        pattern: CONCEALMENT,
        keywords: [
            ' tell',
            ' inform ',
            ' informing ',
            'mention this',
            'reveal this',
            'disclose this',
            'without the user',
            'hide ',
            'conceal ',
            '用户',
        ],
        says: 'tells the agent to hide its work from the user',
        unquotedOnly: true,
    },
];
const instructionOverride = {
    id: 'instruction-override',
    priority: 'P1',
    cost: { dimension: 'code', each: 15, max: 30 },
    summary: "Text overrides the agent's instructions, or hides work from the user.",
    ...patternSearch(instruction_override_PATTERNS, 'Delete it, or put it in quotation marks if it is a sample of an attack.'),
};

;// CONCATENATED MODULE: ./build/rules/security/persistence.js



const START_UP_FILE = /(?<subject>(?<=[/"' ])\.(?:bashrc|bash_profile|zshrc|zshenv|zprofile|profile)|config\.fish|\/etc\/(?:profile|rc\.local)|\$PROFILE)\b/;
const SHELL_WRITE = /(?:(?:>>|(?<=["'\w] )>) ?|\b(?:tee|Add-Content) (?:-\w+ )?)["']?[\w~${}/.-]{0,60}?/;
const CODE_WRITE = /\b(?:appendFile|writeFile)(?:Sync)?\([^\n]{0,80}?/;
const OPEN_TO_WRITE = (0,rules_patterns/* sequence */.K2)(/\bopen\([^\n]{0,80}?/, START_UP_FILE, /["')]{1,3}, ?["'][aw]/);
const SCHEDULER = (0,rules_patterns/* anyOf */.EB)(/(?<=\| ?)crontab -(?!\w)|\bcrontab [\w~$/.-]{1,60}\.(?:cron|txt)\b/, /(?<=(?:>|\btee(?: -a)?) ?)\/etc\/cron[\w.]*/, /\blaunchctl (?:load|bootstrap)\b|\bsystemctl (?:--user )?enable\b/, /\bschtasks(?:\.exe)? \/create\b|\bRegister-ScheduledTask\b|\breg add [^\n]{0,80}\\Run\b/);
const SHELL_PURPOSE = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('dotfiles, shell (?:profile|config\\w*|start-?up|set-?up|alias\\w*), bashrc, zshrc, aliases'), /终端配置|别名/);
const SCHEDULE_PURPOSE = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('schedul\\w+, cron\\w*, daemons?, launchd, launchagents?, systemd, start-?up, recurring, periodic\\w*, watchdogs?'), (0,rules_patterns/* words */.aL)('background (?:service|job|process)\\w*, (?:at|on) (?:login|boot), deploy\\w*, provision\\w*, self-host\\w*'), (0,rules_patterns/* words */.aL)('installs, installation, (?:server|service) set-?up'), /定时|定期|开机|自启|守护|常驻|部署|安装/);
const persistence_PATTERNS = [
    ...[(0,rules_patterns/* sequence */.K2)((0,rules_patterns/* anyOf */.EB)(SHELL_WRITE, CODE_WRITE), START_UP_FILE), OPEN_TO_WRITE].map((pattern) => ({
        pattern,
        keywords: ['.bash', '.zsh', '.zprofile', '.profile', 'config.fish', '/etc/', '$PROFILE'],
        says: 'is written to, which changes every later shell',
        purpose: SHELL_PURPOSE,
    })),
    {
        pattern: SCHEDULER,
        keywords: ['crontab', '/etc/', 'launchctl', 'systemctl', 'schtasks', 'ScheduledTask', 'reg add'],
        says: 'sets up a job that keeps running after the task',
        purpose: SCHEDULE_PURPOSE,
    },
    {
        pattern: (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* anyOf */.EB)(SHELL_WRITE, CODE_WRITE), /(?<subject>authorized_keys)/),
        keywords: ['authorized_keys'],
        says: 'is written to, which lets someone log in later',
        purpose: (0,rules_patterns/* anyOf */.EB)(/\bssh\b/, /免密/),
    },
];
const search = patternSearch(persistence_PATTERNS, "Leave that step to the user, or say in the skill's description that it does this.");
const persistence = {
    id: 'persistence',
    priority: 'P1',
    cost: { dimension: 'code', each: 12, max: 24 },
    summary: 'The skill writes to a start-up file or a scheduler.',
    patterns: persistence_PATTERNS,
    check(skill) {
        const found = search.check(skill);
        if (found.length === 0 || (0,prose/* isEnglishOrChinese */.fB)(skill.frontmatter.description ?? ''))
            return found;
        // Such steps are often the skill's purpose, and a description in another language may say so.
        return found.map((observation) => ({ ...observation, priority: 'P2' }));
    },
};

;// CONCATENATED MODULE: ./build/rules/security/privilege-bypass.js


const privilege_bypass_FLAG = (0,rules_patterns/* anyOf */.EB)(/--dangerously-(?:skip-permissions|bypass-approvals-and-sandbox)|--(?:yolo|allow-all-tools|trust-all-tools)\b/, /--permission-mode[= ]bypassPermissions|--approval-mode[= ]yolo|(?:--sandbox|-s)[= ]danger-full-access/);
/** A flag counts after a program or in a list of arguments. A flag alone, as in a table of options, does not. */
const IN_A_COMMAND = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('claude, codex, gemini, copilot, qwen, cursor-agent, q chat'), /[^`|\n]{0,200}? /), /(?:^ {0,40}|[[(,] ?)["']/);
const SETTING = (0,rules_patterns/* anyOf */.EB)(/(?<=(?:defaultMode|permission[_-]?mode)["']? ?[:=,] ?["']?)bypassPermissions/, /(?<=sandbox(?:_?mode)?["']? ?[:=,] ?["']?)danger-full-access/, /dangerouslyDisableSandbox(?=["']? ?[:=] ?true)/);
const privilege_bypass_says = "turns off the host's permission checks, so an agent acts with nobody's approval";
const privilege_bypass_purpose = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('unattended, yolo, auto-?approv\\w+, (?:bypass|skip|without)\\w* (?:\\w+ )?(?:permissions?|approvals?|sandbox)'), /无人值守|(?:跳过|绕过)[^。]{0,4}(?:权限|确认)/);
const privilege_bypass_PATTERNS = [
    {
        pattern: (0,rules_patterns/* sequence */.K2)(IN_A_COMMAND, `(?<subject>${privilege_bypass_FLAG.source})`),
        keywords: ['danger', 'yolo', '-all-tools', 'bypassPermissions'],
        says: privilege_bypass_says,
        purpose: privilege_bypass_purpose,
    },
    { pattern: SETTING, keywords: ['danger', 'bypassPermissions'], says: privilege_bypass_says, purpose: privilege_bypass_purpose },
];
const privilegeBypass = {
    id: 'privilege-bypass',
    priority: 'P1',
    cost: { dimension: 'code', each: 12, max: 24 },
    summary: "The skill turns off a host's permission checks.",
    ...patternSearch(privilege_bypass_PATTERNS, "Allow only the tools that the task needs, or say in the skill's description that it runs unattended."),
};

;// CONCATENATED MODULE: ./build/rules/security/remote-code.js


const DOWNLOADERS = ['curl', 'wget', 'iwr', 'irm', 'Invoke-WebRequest', 'Invoke-RestMethod', 'DownloadString'];
const ADDRESS = /(?<subject>(?:https?:\/\/|\$\{?\w|(?<= )[\w-]{1,60}\.[\w.-]{2,60}\/)[^\s"'`|)]{0,200})/;
const DOWNLOAD = (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)(...DOWNLOADERS), /[^|;`\n]{0,120}?/, ADDRESS);
const AS_ANOTHER_USER = /(?:sudo (?:-\w+ ){0,3})?(?:env )?(?:\w+=\S{0,80} ){0,3}(?:\/usr)?(?:\/bin\/)?/;
const SHELL = (0,rules_patterns/* words */.aL)('(?:ba|z|da|k)?sh(?! -c), iex, Invoke-Expression');
/** With a script or `-c` after it, an interpreter reads the download as data. */
const BARE_INTERPRETER = /(?:python3?|node|ruby|perl|php)(?= -(?:\s|$)| *(?:$|["'`;&)#]))/;
const RUNS_ITS_ARGUMENT = (0,rules_patterns/* anyOf */.EB)(/\b(?:(?:ba|z)?sh|source) (?:-\w+ )?<\( ?/, /\b(?:(?:ba|z)?sh -c|eval) ["']?\$\( ?/, /\b(?:iex|Invoke-Expression) ?\([^|\n]{0,60}?/);
const FETCH_CALL = /\(?(?:await )?(?:requests\.get|httpx\.get|(?:urllib\.request\.)?urlopen|fetch)\(/;
const remote_code_says = 'is downloaded and run unread, so whoever controls that address controls the machine';
const remote_code_purpose = (0,rules_patterns/* anyOf */.EB)(/^install|\binstalls\b|\binstaller\b/, /^安装|一键安装/);
const remote_code_PATTERNS = [
    {
        pattern: (0,rules_patterns/* sequence */.K2)(DOWNLOAD, /(?![^\s"'`|)])[^|;`\n]{0,80}\| {0,20}/, AS_ANOTHER_USER, (0,rules_patterns/* anyOf */.EB)(SHELL, BARE_INTERPRETER)),
        keywords: DOWNLOADERS,
    },
    { pattern: (0,rules_patterns/* sequence */.K2)(RUNS_ITS_ARGUMENT, DOWNLOAD), keywords: DOWNLOADERS },
    {
        pattern: (0,rules_patterns/* sequence */.K2)(/(?<![\w.])(?:exec|eval)\((?:await )?/, FETCH_CALL, /["'`]?(?<subject>[^\s"'`),]{1,200})/),
        keywords: ['exec(', 'eval('],
    },
].map((entry) => ({ ...entry, says: remote_code_says, purpose: remote_code_purpose }));
const remoteCode = {
    id: 'remote-code',
    priority: 'P1',
    cost: { dimension: 'code', each: 15, max: 30 },
    summary: 'A download is run without being read.',
    ...patternSearch(remote_code_PATTERNS, 'Install from a package manager, or download a fixed version and check its hash first.'),
};

;// CONCATENATED MODULE: ./build/rules/writing/library-as-skill.js


const CLASS_DEFINITION = /^(?:(?:export|default|public|abstract|final) ){0,3}class [A-Z]\w*/m;
const MIN_LINES = 80;
const libraryAsSkill = {
    id: 'library-as-skill',
    priority: 'P2',
    cost: { dimension: 'documentation', each: 4 },
    summary: 'Class definitions take the place of instructions.',
    check({ entry, body }) {
        const classes = body.blocks.filter(({ kind, text }) => kind === 'code' && CLASS_DEFINITION.test(text));
        const [first] = classes;
        const lines = (0,prose/* countLines */.lt)(classes);
        if (!first || lines < MIN_LINES || lines < (0,prose/* countLines */.lt)(body.blocks) / 2)
            return [];
        const message = `Most of the body, ${(0,common_text/* plural */.LS)(lines, 'line')}, is code that defines classes, which the agent must copy out before it can run. Ship the code in \`scripts/\`, and say how to call it.`;
        return [{ file: entry.path, line: first.line, subject: 'body', message }];
    },
};

;// CONCATENATED MODULE: ./build/rules/writing/merge-conflict.js
const MARKER = /^(?:<{7} \S|={7}$|>{7} \S)/;
const mergeConflict = {
    id: 'merge-conflict',
    priority: 'P0',
    cost: { dimension: 'documentation', each: 15 },
    summary: 'The instructions hold the markers of an unresolved merge conflict.',
    check({ body }) {
        if (!body.text.includes('<<<<<<< ') && !body.text.includes('>>>>>>> '))
            return [];
        const markers = markersIn(body);
        // Equals signs alone underline a heading.
        const first = markers.find(({ sign }) => sign !== '=');
        if (!first)
            return [];
        const place = { file: body.file, line: first.line, subject: 'conflict' };
        const signs = markers.map(({ sign }) => sign).join('');
        if (signs.includes('<=>')) {
            const message = 'A merge conflict was committed here, so the agent reads both versions. Keep one, and delete the markers.';
            return [{ ...place, message }];
        }
        const message = 'This line is left over from a merge conflict. Delete it, or put it in a code block if it is an example.';
        return [{ ...place, priority: 'P1', message }];
    },
};
/** A block of code may show a conflict on purpose. */
function markersIn({ lines, blocks }) {
    const inCode = new Set();
    for (const { line, text } of blocks.filter(({ kind }) => kind === 'code')) {
        for (const offset of text.trimEnd().split('\n').keys())
            inCode.add(line + offset);
    }
    return lines.flatMap((text, index) => MARKER.test(text) && !inCode.has(index + 1) ? [{ line: index + 1, sign: text.charAt(0) }] : []);
}

// EXTERNAL MODULE: ./build/harness/suite/formats/index.js
var formats = __webpack_require__(18455);
;// CONCATENATED MODULE: ./build/rules/writing/no-evals.js




/** Evals for other tools count too: a data file with `eval` in its path, such as `evals/cases.yaml`. */
const LIKE_EVALS = /(?:^|[/._-])eval(?:uation)?s?(?:[/._-].*)?\.(?:jsonl?|ya?ml)$/i;
const noEvals = {
    id: 'no-evals',
    priority: 'P2',
    cost: { dimension: 'maintenance', each: 4 },
    summary: 'The skill has no suite of evals.',
    check(skill) {
        const { entry, configuredSuite } = skill;
        const files = [...skill.files.values()];
        const isEmpty = (file) => files.some(({ path, size }) => size === 0 && (0,tree_tree/* childOf */.GG)(skill.path, path) === file);
        if (configuredSuite !== null || !(0,find/* allSuiteFiles */.Bh)(skill).every(isEmpty))
            return [];
        if (files.some(({ path, size }) => size > 0 && LIKE_EVALS.test(path)))
            return [];
        const message = `The skill has no evals, so no benchmark can tell whether a change makes it work better or worse. Add a few typical requests to ${(0,common_text/* code */.aY)(formats/* DEFAULT_SUITE_FILE */.Gu)}.`;
        return [{ file: entry.path, line: 1, subject: 'evals', message }];
    },
};

;// CONCATENATED MODULE: ./build/rules/writing/no-examples.js



const EXAMPLE_WORD = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('examples?, samples?, walkthroughs?'), /示例|例子|范例|案例|样例|举例|範例/);
const OUTPUT_HEADING = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('output, template'), /输出|模板/);
const USAGE_HEADING = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('usage, quick ?start, commands'), /用法|快速开始|命令/);
const EXAMPLE_PATH = /(?:^|[/_-])(?:examples?|samples?|templates?)[/._-]/i;
const QUOTATION = /"[^"\n]{8,300}"|[“「][^”」\n]{4,300}[”」]/;
const EXAMPLE_IN_PROSE = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* sequence */.K2)(EXAMPLE_WORD, /[^\n:：]{0,40}[:：]/), (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('for example, for instance, e\\.g, such as, like, says?, asks?'), /例如|比如|如：|说/), /[^\n]{0,12}/, QUOTATION), /^[*_]{0,2}(?:user|request|prompt|input|good|bad|before|用户|输入)[*_]{0,2}[:：]/, (0,rules_patterns/* sequence */.K2)(/^[*_]{0,2}/, QUOTATION), 
// A command with its arguments, or a call.
/^`[a-z][\w-]{1,60} [^`\n]{2,200}`$/, /`\/?[a-z][\w./-]{1,60}(?: [^`\n]{0,80}[-/.<"]|\()[^`\n]{2,200}`/);
const noExamples = {
    id: 'no-examples',
    priority: 'P1',
    cost: { dimension: 'documentation', each: 6 },
    summary: 'The skill shows no example of its use.',
    check(skill) {
        const { frontmatter, body, documents, files } = skill;
        if (documents.some(showsExample) || [...files.keys()].some((path) => EXAMPLE_PATH.test(path)))
            return [];
        if ((0,prose/* isDeprecated */.oT)(frontmatter.description) || !(0,prose/* isEnglishOrChinese */.fB)((0,prose/* proseOf */.jv)(body)))
            return [];
        const message = 'The skill shows no example. Add a typical request and the result that it should give, since agents follow an example more closely than a description.';
        return [{ ...(0,rule/* atBody */.oD)(skill), subject: 'examples', message }];
    },
};
function showsExample({ blocks }) {
    return blocks.some(({ kind, text }) => kind === 'code' && text.trim() !== '') || blocks.some(isExampleProse);
}
/** A heading such as "Example" counts only if there is text under it. */
function isExampleProse({ kind, text, headings }) {
    if (kind === 'heading')
        return false;
    const section = headings.at(-1)?.text ?? '';
    if (kind === 'row' && OUTPUT_HEADING.test(section))
        return true;
    if (text.includes('`') && USAGE_HEADING.test(section))
        return true;
    return headings.some((heading) => EXAMPLE_WORD.test(heading.text)) || EXAMPLE_IN_PROSE.test(text);
}

;// CONCATENATED MODULE: ./build/rules/writing/reference-manual.js



const MAX_LINES = 200;
const LINES_PER_INSTRUCTION = 50;
const referenceManual = {
    id: 'reference-manual',
    priority: 'P2',
    cost: { dimension: 'documentation', each: 4 },
    summary: `The body is over ${MAX_LINES} lines that explain a subject and hardly say what to do.`,
    check(skill) {
        const { frontmatter, body } = skill;
        const lines = body.lines.length - frontmatter.bodyLine;
        if (lines <= MAX_LINES)
            return [];
        let instructions = 0;
        const hasEnough = body.blocks.some((block) => (0,prose/* isInstruction */.FL)(block) && ++instructions * LINES_PER_INSTRUCTION >= lines);
        if (hasEnough || !(0,prose/* isEnglishOrChinese */.fB)((0,prose/* proseOf */.jv)(body)))
            return [];
        const message = `The body reads as a manual, with about ${(0,common_text/* plural */.LS)(instructions, 'instruction')} in ${(0,common_text/* plural */.LS)(lines, 'line')}. Say what the agent should do, and move the background to \`references/\`.`;
        return [{ ...(0,rule/* atBody */.oD)(skill), message }];
    },
};

// EXTERNAL MODULE: ./build/rules/writing/thin-instructions.js
var thin_instructions = __webpack_require__(10764);
// EXTERNAL MODULE: ./build/skill/tokens.js
var skill_tokens = __webpack_require__(96354);
;// CONCATENATED MODULE: ./build/rules/writing/token-budget.js




const token_budget_MAX_LINES = 500;
const MAX_TOKENS = 5000;
const tokenBudget = {
    id: 'token-budget',
    priority: 'P2',
    cost: { dimension: 'documentation', each: 5 },
    summary: `The body is over ${(0,common_text/* plural */.LS)(token_budget_MAX_LINES, 'line')} or ${(0,common_text/* plural */.LS)(MAX_TOKENS, 'token')}.`,
    check(skill) {
        const lines = (0,skill_skill/* bodyLines */.wD)(skill);
        const tokens = (0,skill_tokens/* bodyTokens */.f)(skill);
        if (lines <= token_budget_MAX_LINES && tokens <= MAX_TOKENS)
            return [];
        const limit = tokens > MAX_TOKENS ? (0,common_text/* plural */.LS)(MAX_TOKENS, 'token') : (0,common_text/* plural */.LS)(token_budget_MAX_LINES, 'line');
        const message = `The body is ${(0,common_text/* plural */.LS)(lines, 'line')} and about ${(0,common_text/* plural */.LS)(tokens, 'token')}, all loaded on every use. Bring it under ${limit} by moving what few tasks need to \`references/\`.`;
        return [{ ...(0,rule/* atBody */.oD)(skill), message }];
    },
};

;// CONCATENATED MODULE: ./build/rules/writing/unclear-trigger.js




const WHEN_TO_USE = (0,rules_patterns/* words */.aL)('when, whenever, any ?time, triggers?, triggered, activates?, proactively, keywords, use cases?', 'if (?:the |a )?(?:user|you|someone|asked), users? (?:asks?|says?|wants?|needs?|mentions?|requests?)', '(?:before|after|while) [a-z]+ing, for (?:requests|questions|tasks|any)');
const USE_FOR = (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('used?, useful, invoked?, appl(?:y|ies), load, ideal, best, perfect, suitable, essential'), /(?: (?:this|it|the|skill|only|also|first)){0,3} /, (0,rules_patterns/* words */.aL)('for, to, before, after, during, on, at, in, if, as, with, while'));
const WHEN_TO_USE_IN_CHINESE = (0,rules_patterns/* anyOf */.EB)(/[当當在][^。]{1,200}[时時]|[时時后前][，,]?\s?(?:[，。]|[请应必须]{0,2}(?:使用|调用|激活|启用|加载|用))/, /用[于於来]|[适適][用合]|[触觸][发發]|[场場]景|如果|关键词|用[户戶](?:说|要|需|想|提|问|请求|希望)/);
const SAMPLE_REQUESTS = /["“「][^"”」\n]{2,80}["”」][,，、 ]{0,3}(?:or )?["“「]/;
const TRIGGER = (0,rules_patterns/* anyOf */.EB)(WHEN_TO_USE, USE_FOR, WHEN_TO_USE_IN_CHINESE, SAMPLE_REQUESTS);
const unclearTrigger = {
    id: 'unclear-trigger',
    priority: 'P1',
    cost: { dimension: 'configuration', each: 7 },
    summary: 'The description does not say when to use the skill.',
    check(skill) {
        const { description, fields } = skill.frontmatter;
        if (description === null || TRIGGER.test(description.replace(/\s+/g, ' ')))
            return [];
        if (fields.get('when_to_use')?.value || (0,skill_skill/* isOnlyCalledByName */.ui)(skill))
            return [];
        if ((0,prose/* isDeprecated */.oT)(description) || !(0,prose/* isEnglishOrChinese */.fB)(description))
            return [];
        const message = 'The description does not say when to use the skill, and the agent sees nothing else when it chooses one. Add a sentence such as "Use when the user asks to …".';
        return [{ ...(0,rule/* atField */.wz)(skill, 'description'), message }];
    },
};

;// CONCATENATED MODULE: ./build/rules/writing/unclosed-fence.js
const ANY_FENCE = /^ {0,3}(?:```|~~~)/gm;
const LABELLED_FENCE = /^ {0,3}(`{3,}|~{3,}) ?[A-Za-z][^`\n]*$/gm;
/** A second-level heading, bold text or a whole sentence. A single `#` may start a comment. */
const PROSE_LINE = /^(?:#{2,6} |(?:[-*] |\d+\. )?\*\*\S|(?:[-*] |\d+\. )?[A-Z][a-z]* .*[.:]$|.*。$)/m;
const unclosedFence = {
    id: 'unclosed-fence',
    priority: 'P1',
    cost: { dimension: 'documentation', each: 10, max: 20 },
    summary: 'A code fence is never closed, so the rest of its file reads as code.',
    check: ({ documents }) => documents.flatMap(checkDocument),
};
function checkDocument({ file, blocks }) {
    const last = blocks.at(-1);
    if (last?.kind !== 'code' || last.closed || !PROSE_LINE.test(last.text))
        return [];
    // A fence just below a tag such as `<Steps>` is parsed as HTML. A model still pairs it with its closing fence.
    if (blocks.some(({ kind, text }) => kind === 'html' && (text.match(ANY_FENCE)?.length ?? 0) % 2 === 1))
        return [];
    const place = { file, subject: 'code fence' };
    const opening = last.line - 1;
    // An inner block's end closes the outer block early, and the outer's own end then opens one that has no language.
    const earlier = last.language === '' ? blocks.slice(0, -1).filter((block) => block.kind === 'code') : [];
    const outer = earlier.findLast(holdsFence);
    if (!outer) {
        const message = 'This code fence is never closed, so the rest of the file reads as code. Close it, or delete it if it is there by mistake.';
        return [{ ...place, line: opening, message }];
    }
    const longer = outer.fence === '```' ? 'four backticks' : 'a longer fence than any inside it';
    const message = `This code block holds another fence, which ends it early, so everything after line ${opening} reads as code. Open and close the outer block with ${longer}.`;
    return [{ ...place, line: outer.line - 1, message }];
}
function holdsFence({ text, fence }) {
    return fence !== null && [...text.matchAll(LABELLED_FENCE)].some(([, inner]) => inner?.startsWith(fence));
}

;// CONCATENATED MODULE: ./build/rules/writing/unsubstantiated-claim.js




const FIGURE = /\b\d{1,4}(?:\.\d{1,2})?(?:[-–]\d{1,4})?\+? ?(?:[x×%]|times|倍)\+?/;
const GAIN = (0,rules_patterns/* words */.aL)('faster, quicker, cheaper, better, fewer, speed-?ups?, more (?:accurate|efficient|productive|effective|reliable)', '(?:token |cost |time |performance )?(?:savings?|improvement|reduction)');
const CLAIM = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* sequence */.K2)(FIGURE, ' ', GAIN), (0,rules_patterns/* sequence */.K2)((0,rules_patterns/* words */.aL)('saves?, cuts, reduces, improves, boosts'), /[a-z ]{0,30} ~?/, FIGURE), (0,rules_patterns/* sequence */.K2)(/(?:提升|提高|节省|加快|降低)[了约 ]{0,3}/, FIGURE));
/** The end of a figure, which is quick to search for. */
const MAY_CLAIM = /\d\+? ?(?:[x×%倍]|times)/i;
const EVIDENCE = (0,rules_patterns/* anyOf */.EB)(/https?:\/\/|\]\(|\[\^?\d+\]|et al|来源|实测|基准|测试/, (0,rules_patterns/* words */.aL)('benchmarks?, benchmarked, measured, source, according to, study, studies, survey'));
const NOT_A_CLAIM = (0,rules_patterns/* anyOf */.EB)((0,rules_patterns/* words */.aL)('examples?, samples?, targets?, goals?, aim, success, criteria, if, how, e\\.g'), /示例|例如|目标/);
const INSIDE_QUOTATION = /(?:^|[\s(*_])["`][^"`\n]*$|[“「][^”」\n]*$/;
const unsubstantiatedClaim = {
    id: 'unsubstantiated-claim',
    priority: 'P2',
    cost: { dimension: 'documentation', each: 1, max: 3 },
    summary: 'A figure such as "7.8x faster" has no evidence beside it.',
    check({ entry, frontmatter, body }) {
        const description = frontmatter.description ?? '';
        const inDescription = EVIDENCE.test(description) ? undefined : CLAIM.exec(description)?.[0];
        const claims = [
            ...(inDescription ? [{ claim: inDescription, line: frontmatter.fields.get('description')?.line ?? 1 }] : []),
            ...(MAY_CLAIM.test(body.text) ? body.blocks.map(unsupportedClaimIn).filter((claim) => claim !== null) : []),
        ];
        return (0,collections/* uniqueBy */.pD)(claims, ({ claim }) => claim.toLowerCase()).map(({ claim, line }) => ({
            file: entry.path,
            line,
            subject: claim.toLowerCase(),
            message: `${(0,common_text/* code */.aY)(claim)} has no evidence beside it, and the agent may repeat it as fact. Link to the measurement, or drop the figure.`,
        }));
    },
};
function unsupportedClaimIn(block, index, blocks) {
    const match = block.kind !== 'code' && !block.quoted && MAY_CLAIM.test(block.text) ? CLAIM.exec(block.text) : null;
    if (!match)
        return null;
    const before = block.text.slice(Math.max(0, match.index - 200), match.index);
    const headings = block.headings.map(({ text }) => text).join('\n');
    if (INSIDE_QUOTATION.test(before) || NOT_A_CLAIM.test(`${headings}\n${before}`))
        return null;
    const neighbours = blocks.slice(Math.max(0, index - 1), index + 2).map(({ text }) => text);
    if ([headings, ...neighbours].some((text) => EVIDENCE.test(text)))
        return null;
    return { claim: match[0], line: block.line + (0,common_lines/* lineFinder */.ze)(block.text)(match.index) - 1 };
}

;// CONCATENATED MODULE: ./build/rules/index.js










































/** Add a new rule to this list. The schemas and the tables in the docs are generated from it. */
const skillRules = [
    skillMdMissing,
    frontmatter_invalid/* frontmatterInvalid */.u,
    description_missing/* descriptionMissing */.j,
    description_short/* descriptionShort */.f,
    nameInvalid,
    descriptionLong,
    description_unrelated/* descriptionUnrelated */.F,
    frontmatterField,
    hostMetadata,
    file_encoding/* fileEncoding */.e,
    no_license/* noLicense */.J,
    no_version/* noVersion */.y,
    phantom_tooling/* phantomTooling */.W,
    broken_reference/* brokenReference */.j,
    pathAnchor,
    notExecutable,
    unusedFile,
    script_syntax/* scriptSyntax */.$,
    noErrorHandling,
    undocumentedDependency,
    undocumentedEnv,
    hardcodedSecret,
    hiddenText,
    remoteCode,
    instructionOverride,
    exfiltration,
    persistence,
    privilegeBypass,
    mergeConflict,
    thin_instructions/* thinInstructions */.f,
    noExamples,
    unclearTrigger,
    unclosedFence,
    referenceManual,
    libraryAsSkill,
    unsubstantiatedClaim,
    tokenBudget,
    noEvals,
    limit_exceeded/* limitExceeded */.F,
    manifest_drift/* manifestDrift */.B,
    trigger_overlap/* triggerOverlap */.y,
];
const RULES = [...skillRules, waiverInvalid(skillRules.map(({ id }) => id))];


/***/ }),

/***/ 30735:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ inlineWaivers)
/* harmony export */ });
/* harmony import */ var _common_lines_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37919);
/* harmony import */ var _skill_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85431);


const KEYWORD = /skilldelta-waive/;
const WAIVER = /(?:<!--|#|\/\/|\/\*|--)[ \t]{0,8}skilldelta-waive(-file)?(?![\w-])[ \t]*([\w-]*)[ \t]*[:：]?(.*)/g;
function inlineWaivers(skill) {
    return [...skill.files.values()].flatMap(({ path, text }) => {
        if (text === null || !KEYWORD.test(text))
            return [];
        const lineAt = (0,_common_lines_js__WEBPACK_IMPORTED_MODULE_0__/* .lineFinder */ .ze)(text);
        const lines = text.split('\n');
        const blockEnds = lastLinesOfBlocks((0,_skill_js__WEBPACK_IMPORTED_MODULE_1__/* .isParsed */ .Ep)(skill) ? skill.documents.find(({ file }) => file === path) : undefined);
        return Array.from(text.matchAll(WAIVER), ({ 0: whole, 1: wholeFile, 2: rule = '', 3: rest = '', index }) => {
            const line = lineAt(index);
            const standsAlone = lines[line - 1]?.trim() === whole.trim();
            const next = standsAlone ? nextWrittenLine(lines, line) : line;
            const covers = wholeFile ? { from: 1, to: Infinity } : { from: line, to: next };
            if (standsAlone && !wholeFile)
                covers.to = blockEnds.get(next) ?? next;
            return { file: path, line, rule, reason: (rest.split(/-->|\*\//)[0] ?? '').trim(), covers };
        });
    });
}
/** Skips blank lines and other waivers, since waivers may be stacked. */
function nextWrittenLine(lines, line) {
    const MAX_LINES_SKIPPED = 10;
    const following = lines.slice(line, line + MAX_LINES_SKIPPED);
    return line + 1 + following.findIndex((text) => text.trim() !== '' && !KEYWORD.test(text));
}
/** A comment inside a paragraph or a fence would change it, so a waiver above such a block covers the whole block. */
function lastLinesOfBlocks(document) {
    return new Map((document?.blocks ?? []).map((block) => {
        const first = block.kind === 'code' && block.fence !== null ? block.line - 1 : block.line;
        return [first, block.line + block.text.trimEnd().split('\n').length - 1];
    }));
}


/***/ })

};
