export const id = 390;
export const ids = [390];
export const modules = {

/***/ 62390:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   validatorOf: () => (/* binding */ validatorOf)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42463);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52210);
// In a file of its own because ajv is slow to load. The static check and the readers must not import it.


const OPTIONS = { strict: false, validateFormats: false, logger: false };
/** These only check schemas. They are shared, since each must first compile its meta-schema, which is slow. */
const SCHEMA_CHECKERS = { draft: new ajv__WEBPACK_IMPORTED_MODULE_0__.Ajv(OPTIONS), current: new ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_1__.Ajv2020(OPTIONS) };
const compiled = new WeakMap();
/** Throws if the schema is not valid. Nothing is fetched, so a `$ref` must stay within the schema. */
function validatorOf(schema) {
    const known = compiled.get(schema);
    if (known)
        return known;
    const { $schema: dialect, ...rest } = schema;
    const isDraft = typeof dialect === 'string' && dialect.includes('draft-0');
    const synchronous = { ...rest, $async: false };
    void SCHEMA_CHECKERS[isDraft ? 'draft' : 'current'].validateSchema(synchronous, true);
    // Each schema has its own instance, so that two schemas may have the same `$id`.
    const validate = new (isDraft ? ajv__WEBPACK_IMPORTED_MODULE_0__.Ajv : ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_1__.Ajv2020)({ ...OPTIONS, validateSchema: false }).compile(synchronous);
    compiled.set(schema, validate);
    return validate;
}


/***/ })

};
