export const id = 951;
export const ids = [951];
export const modules = {

/***/ 62061:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YD: () => (/* binding */ loadRubric),
/* harmony export */   _z: () => (/* binding */ SIGNALS),
/* harmony export */   r7: () => (/* binding */ speedOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42047);
/* harmony import */ var _bench_stats_moments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11372);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51693);
/* harmony import */ var _common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29958);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23143);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64959);
/* harmony import */ var _tree_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82581);







const SHIPPED = 'rubrics/profile.yml';
const LOG_SIGNALS = [
    'log-speed',
    'log-in-time',
    'log-fixed',
    'log-verified',
    'log-unrepeated',
    'log-resolved',
    'log-tools',
    'log-uncorrected',
    'log-compliant',
];
const SIGNALS = ['tasks', 'probes', 'speed', 'consistency', ...LOG_SIGNALS];
const textSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().trim().min(1);
const dimensionSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    title: textSchema.max(60),
    weight: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nonnegative(),
    formula: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej(Object.fromEntries(SIGNALS.map((id) => [id, zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nonnegative().optional()])))
        .refine((formula) => Object.values(formula).some(Boolean), 'expected at least one signal with a weight'),
    levels: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ 0: textSchema, 1: textSchema, 2: textSchema, 3: textSchema, 4: textSchema, 5: textSchema }),
});
const settingsShape = {
    scale: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().positive().max(100))
        .length(5)
        .refine((starts) => starts.every((start, index) => start > (starts[index - 1] ?? 0)), 'expected rising scores'),
    seconds: zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ fast: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig().nonnegative(), slow: zod__WEBPACK_IMPORTED_MODULE_4__/* .number */ .aig() })
        .refine(({ fast, slow }) => fast < slow, 'expected `fast` to be less than `slow`'),
};
const shippedSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ ...settingsShape, dimensions: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), dimensionSchema) });
const changesSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ ...settingsShape, dimensions: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), dimensionSchema.partial()) })
    .partial();
/** The shipped rubric, with the user's changes. Throws a `UsageError` if they are not valid. */
async function loadRubric(tree, settings) {
    const shipped = (0,_common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSettings */ .P)(SHIPPED, (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_1__/* .readShipped */ .yg)(SHIPPED), shippedSchema);
    const changes = settings.rubric === undefined ? {} : await readChanges(tree, settings.rubric);
    const dimensions = new Map(Object.entries(shipped.dimensions));
    for (const [id, change] of Object.entries(changes.dimensions ?? {})) {
        const merged = dimensionSchema.safeParse({ ...dimensions.get(id), ...change });
        if (!merged.success) {
            const lacking = (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(merged.error.issues.map(({ path }) => (0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(path.join('.'))));
            const problem = `adds the dimension ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)}, which lacks ${lacking}.`;
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(settings.rubric ?? '')} ${problem}${(0,_common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(id, dimensions.keys())}`);
        }
        dimensions.set(id, merged.data);
    }
    for (const [id, weight] of Object.entries(settings.weights)) {
        const dimension = dimensions.get(id);
        if (!dimension) {
            throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`\`profile.weights\` names ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(id)}, which is no dimension.${(0,_common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .didYouMean */ .a)(id, dimensions.keys())}`);
        }
        dimensions.set(id, { ...dimension, weight });
    }
    if (![...dimensions.values()].some(({ weight }) => weight > 0)) {
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb('Every dimension of the profile has the weight 0. At least one must count.');
    }
    return {
        scale: changes.scale ?? shipped.scale,
        seconds: changes.seconds ?? shipped.seconds,
        dimensions: [...dimensions].map(([id, dimension]) => ({ id, ...dimension })),
        shipped: Object.keys(shipped.dimensions),
    };
}
async function readChanges(tree, file) {
    const text = await (0,_tree_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .readText */ .yR)(tree, file);
    if (text === null)
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .UsageError */ .eb(`\`profile.rubric\` names ${(0,_common_text_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(file)}, which is not in the repository.`);
    return (0,_common_settings_file_js__WEBPACK_IMPORTED_MODULE_0__/* .parseSettings */ .P)(file, text, changesSchema);
}
/** What an answer that took this long earns, from 0 to 1. */
function speedOf(seconds, { fast, slow }) {
    return (0,_bench_stats_moments_js__WEBPACK_IMPORTED_MODULE_6__/* .clamp */ .qE)((slow - seconds) / (slow - fast), 0, 1);
}


/***/ }),

/***/ 44338:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w4: () => (/* binding */ chooseTasks),
  iT: () => (/* binding */ gapOf),
  qz: () => (/* binding */ loadOwnSuites)
});

// EXTERNAL MODULE: ./build/bench/suite/load.js + 1 modules
var load = __webpack_require__(19323);
// EXTERNAL MODULE: ./build/common/errors.js
var errors = __webpack_require__(51693);
// EXTERNAL MODULE: ./build/common/settings-file.js
var settings_file = __webpack_require__(29958);
// EXTERNAL MODULE: ./build/common/shipped.js
var shipped = __webpack_require__(23143);
// EXTERNAL MODULE: ./build/common/text.js + 1 modules
var common_text = __webpack_require__(64959);
// EXTERNAL MODULE: ./build/tree/listing.js
var listing = __webpack_require__(44513);
// EXTERNAL MODULE: ./build/tree/tree.js
var tree_tree = __webpack_require__(82581);
// EXTERNAL MODULE: ./build/bench/digest.js
var digest = __webpack_require__(52941);
;// CONCATENATED MODULE: ./build/profile/probes/ledger.js
const ACCOUNTS = 3;
const TRANSFERS = 12;
/** Bookkeeping over two files, in which each step depends on all before it. */
const ledger = {
    id: 'analysis/probe-ledger',
    make(dice) {
        const names = dice.words(ACCOUNTS);
        const balances = new Map(names.map((name) => [name, dice.between(20, 120)]));
        const opening = [...balances].map((row) => row.join(','));
        const transfers = Array.from({ length: TRANSFERS }, (_, index) => {
            const [from = '', to = ''] = dice.shuffled(names);
            const amount = dice.between(5, 90);
            const available = balances.get(from) ?? 0;
            if (amount <= available)
                balances.set(from, available - amount).set(to, (balances.get(to) ?? 0) + amount);
            return [index + 1, from, to, amount].join(',');
        });
        return {
            prompt: 'opening.csv has the balances of some accounts. Apply the transfers in transfers.csv in the order of their ' +
                'numbers, and skip any that would take an account below zero. Reply with only a JSON object from each ' +
                "account's name to its final balance.",
            files: {
                'opening.csv': ['account,balance', ...opening, ''].join('\n'),
                'transfers.csv': ['number,from,to,amount', ...dice.shuffled(transfers), ''].join('\n'),
            },
            answer: Object.fromEntries(balances),
        };
    },
};

;// CONCATENATED MODULE: ./build/profile/probes/machine.js
const LIST_LENGTH = 5;
function operations(dice) {
    const [moved, added, factor] = [dice.between(1, 3), dice.between(2, 9), dice.between(2, 3)];
    return [
        { meaning: 'reverses the list', apply: (list) => list.toReversed() },
        {
            meaning: `moves the first ${moved} of the numbers to the end, in their order`,
            apply: (list) => [...list.slice(moved), ...list.slice(0, moved)],
        },
        {
            meaning: `adds ${added} to each odd number`,
            apply: (list) => list.map((value) => (value % 2 === 1 ? value + added : value)),
        },
        {
            meaning: `multiplies the last number by ${factor}`,
            apply: (list) => list.map((value, index) => (index === list.length - 1 ? value * factor : value)),
        },
    ];
}
/** Rules that are given in the question, under names that no model has seen. */
const machine = {
    id: 'generalization/probe-machine',
    make(dice) {
        const names = dice.words(4);
        const commands = dice
            .shuffled(operations(dice))
            .map((operation, index) => ({ ...operation, name: names[index] ?? '' }));
        const program = [...dice.shuffled(commands), ...dice.shuffled(commands).slice(0, 3)];
        const start = Array.from({ length: LIST_LENGTH }, () => dice.between(1, 40));
        const prompt = [
            'A machine holds a list of numbers, and knows these commands:',
            ...commands.map(({ name, meaning }) => `- ${name} ${meaning}.`),
            `It starts with ${JSON.stringify(start)} and runs: ${program.map(({ name }) => name).join(' ')}.`,
            'Reply with only the final list, as a JSON array.',
        ].join('\n');
        return { prompt, answer: program.reduce((list, command) => command.apply(list), start) };
    },
};

;// CONCATENATED MODULE: ./node_modules/pure-rand/lib/esm/distribution/uniformInt.js
//#region src/distribution/internals/uniformIntInternal.ts
/**
* Uniformly generate number in range [0 ; rangeSize[
* With rangeSize <= 0x100000000
* @internal
*/
function uniformIntInternal(rng, rangeSize) {
	const MaxAllowed = rangeSize > 2 ? ~~(4294967296 / rangeSize) * rangeSize : 4294967296;
	let deltaV = rng.next() + 2147483648;
	while (deltaV >= MaxAllowed) deltaV = rng.next() + 2147483648;
	return deltaV % rangeSize;
}
//#endregion
//#region src/distribution/internals/ArrayInt64.ts
/**
* We only accept safe integers here
* @internal
*/
function fromNumberToArrayInt64(out, n) {
	if (n < 0) {
		const posN = -n;
		out.sign = -1;
		out.data[0] = ~~(posN / 4294967296);
		out.data[1] = posN >>> 0;
	} else {
		out.sign = 1;
		out.data[0] = ~~(n / 4294967296);
		out.data[1] = n >>> 0;
	}
	return out;
}
/**
* Substract two ArrayInt of 64 bits on 64 bits.
* With arrayIntA - arrayIntB >= 0
* @internal
*/
function substractArrayInt64(out, arrayIntA, arrayIntB) {
	const lowA = arrayIntA.data[1];
	const highA = arrayIntA.data[0];
	const signA = arrayIntA.sign;
	const lowB = arrayIntB.data[1];
	const highB = arrayIntB.data[0];
	const signB = arrayIntB.sign;
	out.sign = 1;
	if (signA === 1 && signB === -1) {
		const low = lowA + lowB;
		const high = highA + highB + (low > 4294967295 ? 1 : 0);
		out.data[0] = high >>> 0;
		out.data[1] = low >>> 0;
		return out;
	}
	let lowFirst = lowA;
	let highFirst = highA;
	let lowSecond = lowB;
	let highSecond = highB;
	if (signA === -1) {
		lowFirst = lowB;
		highFirst = highB;
		lowSecond = lowA;
		highSecond = highA;
	}
	let reminderLow = 0;
	let low = lowFirst - lowSecond;
	if (low < 0) {
		reminderLow = 1;
		low = low >>> 0;
	}
	out.data[0] = highFirst - highSecond - reminderLow;
	out.data[1] = low;
	return out;
}
//#endregion
//#region src/distribution/internals/uniformArrayIntInternal.ts
/**
* Uniformly generate ArrayInt64 in range [0 ; rangeSize[
*
* @remarks
* In the worst case scenario it may discard half of the randomly generated value.
* Worst case being: most significant number is 1 and remaining part evaluates to 0.
*
* @internal
*/
function uniformArrayIntInternal(rng, out, rangeSize) {
	const maxIndex0 = rangeSize[0] + 1;
	out[0] = uniformIntInternal(rng, maxIndex0);
	out[1] = uniformIntInternal(rng, 4294967296);
	while (out[0] >= rangeSize[0] && (out[0] !== rangeSize[0] || out[1] >= rangeSize[1])) {
		out[0] = uniformIntInternal(rng, maxIndex0);
		out[1] = uniformIntInternal(rng, 4294967296);
	}
	return out;
}
//#endregion
//#region src/distribution/uniformInt.ts
const safeNumberMaxSafeInteger = Number.MAX_SAFE_INTEGER;
const sharedA = {
	sign: 1,
	data: [0, 0]
};
const sharedB = {
	sign: 1,
	data: [0, 0]
};
const sharedC = {
	sign: 1,
	data: [0, 0]
};
const sharedData = [0, 0];
function uniformLargeIntInternal(rng, from, to, rangeSize) {
	const rangeSizeArrayIntValue = rangeSize <= safeNumberMaxSafeInteger ? fromNumberToArrayInt64(sharedC, rangeSize) : substractArrayInt64(sharedC, fromNumberToArrayInt64(sharedA, to), fromNumberToArrayInt64(sharedB, from));
	if (rangeSizeArrayIntValue.data[1] === 4294967295) {
		rangeSizeArrayIntValue.data[0] += 1;
		rangeSizeArrayIntValue.data[1] = 0;
	} else rangeSizeArrayIntValue.data[1] += 1;
	uniformArrayIntInternal(rng, sharedData, rangeSizeArrayIntValue.data);
	return sharedData[0] * 4294967296 + sharedData[1] + from;
}
/**
* Uniformly generate random integer values between `from` (included) and `to` (included)
*
* @param rng - Instance of RandomGenerator to extract random values from
* @param from - Lower bound of the range (included)
* @param to - Upper bound of the range (included)
*
* @public
*/
function uniformInt(rng, from, to) {
	const rangeSize = to - from;
	if (rangeSize <= 4294967295) return uniformIntInternal(rng, rangeSize + 1) + from;
	return uniformLargeIntInternal(rng, from, to, rangeSize);
}
//#endregion


;// CONCATENATED MODULE: ./node_modules/pure-rand/lib/esm/generator/xoroshiro128plus.js
//#region src/generator/xoroshiro128plus.ts
const jumps = [
	3639956645,
	3750757012,
	1261568508,
	386426335
];
var XoroShiro128Plus = class XoroShiro128Plus {
	constructor(s01, s00, s11, s10) {
		this.s01 = s01;
		this.s00 = s00;
		this.s11 = s11;
		this.s10 = s10;
	}
	clone() {
		return new XoroShiro128Plus(this.s01, this.s00, this.s11, this.s10);
	}
	next() {
		const out = this.s00 + this.s10 | 0;
		const a0 = this.s10 ^ this.s00;
		const a1 = this.s11 ^ this.s01;
		const s00 = this.s00;
		const s01 = this.s01;
		this.s00 = s00 << 24 ^ s01 >>> 8 ^ a0 ^ a0 << 16;
		this.s01 = s01 << 24 ^ s00 >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
		this.s10 = a1 << 5 ^ a0 >>> 27;
		this.s11 = a0 << 5 ^ a1 >>> 27;
		return out;
	}
	jump() {
		let ns01 = 0;
		let ns00 = 0;
		let ns11 = 0;
		let ns10 = 0;
		let s01 = this.s01;
		let s00 = this.s00;
		let s11 = this.s11;
		let s10 = this.s10;
		for (let i = 0; i !== 4; ++i) {
			const ji = jumps[i];
			for (let mask = 1; mask; mask <<= 1) {
				if (ji & mask) {
					ns01 ^= s01;
					ns00 ^= s00;
					ns11 ^= s11;
					ns10 ^= s10;
				}
				const a0 = s10 ^ s00;
				const a1 = s11 ^ s01;
				const s00_ = s00;
				const s01_ = s01;
				s00 = s00_ << 24 ^ s01_ >>> 8 ^ a0 ^ a0 << 16;
				s01 = s01_ << 24 ^ s00_ >>> 8 ^ a1 ^ (a1 << 16 | a0 >>> 16);
				s10 = a1 << 5 ^ a0 >>> 27;
				s11 = a0 << 5 ^ a1 >>> 27;
			}
		}
		this.s01 = ns01;
		this.s00 = ns00;
		this.s11 = ns11;
		this.s10 = ns10;
	}
	getState() {
		return [
			this.s01,
			this.s00,
			this.s11,
			this.s10
		];
	}
};
function xoroshiro128plusFromState(state) {
	if (!(state.length === 4)) throw new Error("The state must have been produced by a xoroshiro128plus RandomGenerator");
	return new XoroShiro128Plus(state[0], state[1], state[2], state[3]);
}
function xoroshiro128plus(seed) {
	return new XoroShiro128Plus(-1, ~seed, seed | 0, 0);
}
//#endregion


;// CONCATENATED MODULE: ./build/profile/probes/probe.js


const SYLLABLES = ['ba', 'du', 'fe', 'gi', 'ko', 'lu', 'me', 'ni', 'po', 'ra', 'su', 'ti', 'vo', 'ze'];
function diceFor(seed) {
    const generator = xoroshiro128plus(seed);
    const between = (low, high) => uniformInt(generator, low, high);
    const shuffled = (items) => {
        const left = [...items];
        return items.flatMap(() => left.splice(between(0, left.length - 1), 1));
    };
    const pick = (items) => items[between(0, items.length - 1)];
    const words = (count) => shuffled(SYLLABLES)
        .slice(0, count)
        .map((first) => first + pick(SYLLABLES));
    return { between, shuffled, pick, words };
}

;// CONCATENATED MODULE: ./build/profile/probes/queue.js
const ROBOTS = 6;
function ordersOf(names) {
    if (names.length === 0)
        return [[]];
    return names.flatMap((first) => ordersOf(names.filter((name) => name !== first)).map((rest) => [first, ...rest]));
}
/** What is true of each pair. No clue gives a place away. */
function cluesTo(answer) {
    return answer.flatMap((front, index) => answer.slice(index + 1).flatMap((back, between) => {
        const lead = (order) => order.indexOf(back) - order.indexOf(front);
        const pair = [front, back].sort().join(' and ');
        return [
            { text: `${front} is somewhere ahead of ${back}.`, holds: (order) => lead(order) > 0 },
            {
                text: `The number of robots between ${pair} is ${between}.`,
                holds: (order) => Math.abs(lead(order)) === between + 1,
            },
        ];
    }));
}
/** A deduction with exactly one solution: clues are added until no other order is left. */
const queue = {
    id: 'reasoning/probe-queue',
    make(dice) {
        const answer = dice.words(ROBOTS);
        const given = [];
        let possible = ordersOf(answer);
        for (const clue of dice.shuffled(cluesTo(answer))) {
            const left = possible.filter((order) => clue.holds(order));
            if (left.length < possible.length)
                given.push(`- ${clue.text}`);
            possible = left;
        }
        const prompt = [
            `These robots stand in a queue: ${answer.toSorted().join(', ')}.`,
            ...given,
            'Reply with only a JSON array of their names, from the front to the back.',
        ].join('\n');
        return { prompt, answer };
    },
};

;// CONCATENATED MODULE: ./build/profile/probes/index.js





/** A mode takes the first few. */
const PROBES = [machine, queue, ledger];
/** An instance of a probe, as an ordinary case. The same seed and round always give the same one. */
function probeCase(probe, seed, round) {
    const dice = diceFor(Number.parseInt((0,digest/* digestOf */.o)([probe.id, seed, round]).slice(0, 8), 16) | 0);
    const problem = probe.make(dice);
    const { prompt, files = {}, answer } = problem;
    return {
        id: probe.id,
        name: null,
        prompt,
        turns: [],
        user: null,
        expectedOutput: null,
        needsCommands: false,
        inputs: Object.entries(files).map(([path, content]) => ({ path, content, executable: false })),
        checks: [
            {
                text: `The answer is ${JSON.stringify(answer)}`,
                category: 'outcome',
                test: { kind: 'json', schema: { const: answer }, file: null },
            },
        ],
        checkerFiles: [],
        digest: (0,digest/* digestOf */.o)(problem),
    };
}

;// CONCATENATED MODULE: ./build/profile/tasks.js








const DIGEST_LENGTH = 12;
/** The user's own suites. Throws a `UsageError` for one that is missing or malformed. */
async function loadOwnSuites(tree, files) {
    const suites = [];
    for (const file of files) {
        const suite = (0,tree_tree/* resolvePath */.o1)(tree, file).kind === 'file' ? await (0,load/* loadSuite */.b)(tree, '', [file]) : null;
        if (!suite)
            throw new errors/* UsageError */.eb(`\`profile.suites\` names ${(0,common_text/* code */.aY)(file)}, which is not a file in the repository.`);
        suites.push(suite);
    }
    return suites;
}
/** The mode's share of the shipped tasks and probes, and all of the user's own. */
async function chooseTasks(rubric, own, extent, seed) {
    const shipped = await Promise.all(rubric.shipped.map((id) => shippedCases(`rubrics/profile-tasks/${id}.yml`)));
    const probes = PROBES.slice(0, extent.probes).map((probe) => ({
        id: probe.id,
        dimension: dimensionOf(probe.id),
        kind: 'probe',
        digest: probeCase(probe, 0, 0).digest.slice(0, DIGEST_LENGTH),
        caseFor: (round) => probeCase(probe, seed, round),
    }));
    const counts = ({ dimension, kind }) => rubric.dimensions.some(({ id, formula }) => id === dimension && formula[`${kind}s`]);
    const tasks = [...shipped.flatMap((cases) => cases.slice(0, extent.tasksEach).map(taskOf)), ...probes].filter(counts);
    const dimensions = rubric.dimensions.map(({ id }) => id);
    const taken = new Set([...shipped.flat(), ...PROBES].map(({ id }) => id));
    for (const { file, cases } of own) {
        for (const task of cases.map(taskOf)) {
            const refusal = (problem) => new errors/* UsageError */.eb(`${(0,common_text/* code */.aY)(file)}, case ${(0,common_text/* code */.aY)(task.id)}: ${problem}`);
            if (!dimensions.includes(task.dimension)) {
                const advice = task.id.includes('/') ? (0,settings_file/* didYouMean */.a)(task.dimension, dimensions) : '';
                throw refusal(`Its id must start with a dimension, as in \`reasoning/my-task\`.${advice}`);
            }
            if (!counts(task))
                throw refusal(`The formula of ${(0,common_text/* code */.aY)(task.dimension)} gives \`tasks\` no weight.`);
            if (taken.has(task.id))
                throw refusal('Another task has this id.');
            taken.add(task.id);
            tasks.push(task);
        }
    }
    return tasks;
}
function gapOf({ id, dimension }, reason) {
    return { task: id, dimension, reason };
}
function taskOf(testCase) {
    const { id, digest } = testCase;
    return {
        id,
        dimension: dimensionOf(id),
        kind: 'task',
        digest: digest.slice(0, DIGEST_LENGTH),
        caseFor: () => testCase,
    };
}
function dimensionOf(id) {
    return id.split('/', 1).join('');
}
/** Shipped suites hold their input files inline, so a tree of that one file is all that the loader needs. */
async function shippedCases(path) {
    const bytes = Buffer.from((0,shipped/* readShipped */.yg)(path));
    const tree = {
        rootName: null,
        list: (0,listing/* listingOf */.K)([{ kind: 'file', path, executable: false, objectId: null }]),
        size: () => Promise.resolve(bytes.length),
        read: () => Promise.resolve(bytes),
    };
    return (await (0,load/* loadSuite */.b)(tree, '', [path]))?.cases ?? [];
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
