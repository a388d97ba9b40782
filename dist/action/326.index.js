export const id = 326;
export const ids = [326];
export const modules = {

/***/ 85523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ ESTIMATED_SPENDING),
/* harmony export */   Iu: () => (/* binding */ addCosts),
/* harmony export */   RP: () => (/* binding */ totalTokens),
/* harmony export */   WR: () => (/* binding */ NO_COST)
/* harmony export */ });
const ESTIMATED_SPENDING = 'Some tokens were not reported, so the caps on tokens and money work from an estimate.';
const NO_COST = { usage: { inputTokens: 0, outputTokens: 0 }, durationMs: 0 };
/** A total with an unknown part is unknown. */
function addCosts(a, b) {
    const usage = a.usage && b.usage
        ? {
            inputTokens: a.usage.inputTokens + b.usage.inputTokens,
            outputTokens: a.usage.outputTokens + b.usage.outputTokens,
        }
        : null;
    return { usage, durationMs: a.durationMs + b.durationMs };
}
function totalTokens(usage) {
    return usage && usage.inputTokens + usage.outputTokens;
}


/***/ }),

/***/ 85023:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ askForJson),
/* harmony export */   V: () => (/* binding */ jsonSchemaOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37428);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98439);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29229);
/* harmony import */ var _common_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(72980);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64959);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85523);





const MAX_ATTEMPTS = 3;
/** The schema goes in the prompt as well, since an endpoint may refuse `response_format` or silently ignore it. */
async function askForJson(complete, call, schema) {
    const jsonSchema = jsonSchemaOf(schema);
    const instruction = `Reply with JSON alone, which fits this JSON Schema:\n${JSON.stringify(jsonSchema)}`;
    const system = call.system ? `${call.system}\n\n${instruction}` : instruction;
    let [messages, cost] = [call.messages, _model_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_COST */ .WR];
    for (let attempt = 1;; attempt++) {
        const outcome = await complete({ ...call, system, messages, jsonSchema });
        cost = (0,_model_js__WEBPACK_IMPORTED_MODULE_1__/* .addCosts */ .Iu)(cost, outcome);
        if (outcome.kind !== 'ok')
            return { ...outcome, ...cost };
        const json = findJson(outcome.value.text);
        const result = schema.safeParse(json);
        if (result.success)
            return { kind: 'ok', value: result.data, ...cost };
        const problem = json === undefined ? 'It is not JSON.' : zod__WEBPACK_IMPORTED_MODULE_2__/* .prettifyError */ .S1(result.error);
        if (attempt === MAX_ATTEMPTS) {
            const reason = `${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(call.model)} gave no reply in the required form in ${MAX_ATTEMPTS} tries: ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(problem)}.`;
            return { kind: 'error', reason, ...cost };
        }
        const correction = `That reply cannot be used.\n${problem}\nReply again, with the JSON alone.`;
        messages = [...call.messages, outcome.value.message, { role: 'user', content: correction }];
    }
}
/** What a model is shown of a schema. Some providers refuse the `$schema` keyword. */
const jsonSchemaOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)((schema) => ({
    ...zod__WEBPACK_IMPORTED_MODULE_4__/* .toJSONSchema */ .bl(schema, { io: 'input', unrepresentable: 'any' }),
    $schema: undefined,
}));
/**
 * Takes JSON out of prose or a fence. A reply with two values gives none, since one of them may be a quotation from
 * the text that is being judged.
 */
function findJson(text) {
    const start = text.search(/[{[]/);
    const outermost = text.slice(start, text.lastIndexOf(text[start] === '[' ? ']' : '}') + 1);
    const object = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
    return (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text) ?? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(outermost) ?? (0,_common_json_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(object);
}


/***/ }),

/***/ 34496:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ indexDescriptions),
/* harmony export */   f: () => (/* binding */ termsOf)
/* harmony export */ });
/* harmony import */ var p_map__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(606);
/* harmony import */ var _common_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61544);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88514);
/* harmony import */ var _skill_scripts_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58541);
/* harmony import */ var _tree_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98610);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82581);
/* harmony import */ var _skill_layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(99874);







/** The share of all their terms that two descriptions must have in common. */
const MIN_OVERLAP = 0.6;
const MIN_TERMS = 4;
/** Keeps the search linear where thousands of descriptions come from one template. */
const MAX_CANDIDATES = 100;
const BYTES_SEARCHED = 4096;
const READ_CONCURRENCY = 512;
const COMMON_WORDS = (0,_skill_scripts_names_js__WEBPACK_IMPORTED_MODULE_2__/* .wordSet */ .dD)(`
  the and for with from that this when use used using user users skill asks ask wants want needs need should into about
  are any all can also not you your their its has have like such via will what how`);
/** Indexes the descriptions of skills that a host would list together. */
async function indexDescriptions(tree, siblings) {
    const listings = await (0,p_map__WEBPACK_IMPORTED_MODULE_6__/* ["default"] */ .Ay)(siblings, (path) => readListing(tree, path), { concurrency: READ_CONCURRENCY });
    const postings = new Map();
    for (const listing of listings) {
        for (const term of listing.terms) {
            const others = postings.get(term);
            if (others)
                others.push(listing);
            else
                postings.set(term, [listing]);
        }
    }
    return ({ path, name, description }) => {
        const terms = [...termsOf(description)]
            .map((term) => ({ term, frequency: postings.get(term)?.length ?? 0 }))
            .sort((a, b) => a.frequency - b.frequency)
            .map(({ term }) => term);
        if (terms.length < MIN_TERMS)
            return null;
        // A close enough description must have at least one of this many of the rarest terms.
        const rarest = terms.slice(0, Math.floor(terms.length * (1 - MIN_OVERLAP)) + 1);
        const candidates = new Set(rarest.flatMap((term) => (postings.get(term) ?? []).slice(0, MAX_CANDIDATES)));
        let [best, bestOverlap] = [null, 0];
        for (const other of [...candidates].slice(0, MAX_CANDIDATES)) {
            const sharedTerms = terms.filter((term) => other.terms.has(term));
            const overlap = sharedTerms.length / (terms.length + other.terms.size - sharedTerms.length);
            const isCopy = other.name === name && overlap === 1;
            if (other.path === path || isCopy || overlap < MIN_OVERLAP || overlap <= bestOverlap)
                continue;
            [best, bestOverlap] = [{ path: other.path, sharedTerms }, overlap];
        }
        return best;
    };
}
/**
 * Only the words of two fields are needed. Parsing the YAML of thousands of siblings would take most of a review's
 * time.
 */
async function readListing(tree, path) {
    const file = (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .resolvePath */ .o1)(tree, (0,_skill_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .findEntry */ .w4)(tree, path)?.path ?? path);
    const readable = file.kind === 'file' && (await tree.size(file).catch((0,_tree_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fallbackUnlessGitError */ .ln)(Infinity))) <= _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .LIMITS */ .b.fileBytes;
    // A sibling that cannot be read is reported in its own review.
    const bytes = readable ? await tree.read(file).catch((0,_tree_git_js__WEBPACK_IMPORTED_MODULE_3__/* .fallbackUnlessGitError */ .ln)(Buffer.alloc(0))) : Buffer.alloc(0);
    // A substring keeps its whole source in memory, so the body is cut off before decoding.
    const opening = bytes.subarray(0, BYTES_SEARCHED);
    const closing = opening.indexOf('\n---');
    const [header = ''] = (0,_common_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeText */ .g7)(closing === -1 ? opening : opening.subarray(0, closing)).split('\n---', 1);
    return {
        path,
        name: /^name:[ "']*([^"'\n]*)/m.exec(header)?.[1]?.trim() ?? '',
        terms: termsOf(/^description:(.*(?:\n(?![\w-]+:).*)*)/m.exec(header)?.[1] ?? ''),
    };
}
/** Words of three letters or more, and pairs of Chinese characters, which has no spaces between its words. */
function termsOf(description) {
    const terms = new Set();
    for (const word of description.toLowerCase().match(/[a-z0-9\u00E0-\u052F]{3,}|[\u4E00-\u9FFF]+/g) ?? []) {
        if (word >= '\u4E00')
            for (let start = 0; start < word.length - 1; start++)
                terms.add(word.slice(start, start + 2));
        else if (!COMMON_WORDS.has(word))
            terms.add(word);
    }
    return terms;
}


/***/ })

};
