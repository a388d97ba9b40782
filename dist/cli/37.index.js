export const id = 37;
export const ids = [37];
export const modules = {

/***/ 59037:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PROFILES: () => (/* binding */ PROFILES),
/* harmony export */   n: () => (/* binding */ pastProfiles),
/* harmony export */   profileEntry: () => (/* binding */ profileEntry)
/* harmony export */ });
/* harmony import */ var _report_profile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56082);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23075);


/** The subject is the mode. */
const PROFILES = { name: 'profiles', version: 1, schema: _report_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .storedProfileSchema */ .gz };
/** Null for a profile without a grade, which is no baseline for the next. The schema drops all that is not kept. */
function profileEntry(profile) {
    if (profile.grade === null)
        return null;
    const data = _report_profile_js__WEBPACK_IMPORTED_MODULE_0__/* .storedProfileSchema */ .gz.parse(profile);
    return (0,_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .newEntry */ .bk)(PROFILES, { subject: profile.mode, commit: profile.commit, data, now: new Date(profile.date) });
}
/** Oldest first. */
function pastProfiles({ entries }) {
    return entries.map(({ recordedAt, data }) => ({ ...data, date: recordedAt }));
}


/***/ })

};
