export const id = 4430;
export const ids = [4430];
export const modules = {

/***/ 34430:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ templatesIn)
/* harmony export */ });
/* unused harmony export toHtml */
/* harmony import */ var eta__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90889);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29229);
/* harmony import */ var _common_figures_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52725);
/* harmony import */ var _common_shipped_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23143);
/* harmony import */ var _common_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64959);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57863);
/* harmony import */ var _markdown_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51314);
// The HTML writer, and the templates that the leaderboard and the viewer put its output into.







const eta = new eta__WEBPACK_IMPORTED_MODULE_4__/* .Eta */ .xn({ autoTrim: false });
const escape = eta.config.escapeFunction;
/** Both sites' style sheets have these classes. */
const CLASSES = { pass: 'good', warn: 'fair', fail: 'bad', info: 'quiet', quiet: 'quiet', small: 'quiet' };
const WRITER = {
    form: 'html',
    lineBreak: '<br>',
    icons: _markdown_js__WEBPACK_IMPORTED_MODULE_3__/* .ICONS */ .Ze,
    plain: escape,
    code: (text) => tag('code', escape(text)),
    path: (text) => tag('code', escape((0,_common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .visible */ .RK)(text))),
    styled(written, style) {
        if (style === 'no-wrap')
            return written.replaceAll(' ', '&nbsp;');
        if (style === 'added' || style === 'removed')
            return tag(style === 'added' ? 'ins' : 'del', written);
        return style === 'strong' ? tag('b', written) : tag('span', written, ` class="${CLASSES[style]}"`);
    },
    link: (written, url) => tag('a', written, ` href="${escape(url)}"`),
};
/** `level` is that of the heading above the content. */
function toHtml(content, level = 1) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(content)
        .map((block) => writeBlock(block, level))
        .join('\n');
}
function writeBlock(block, level) {
    const each = (name, texts, attributes) => texts.map((text) => tag(name, textHtml(text), attributes)).join('');
    switch (block.kind) {
        case 'paragraph':
            return each('p', [block.text]);
        case 'list':
            return tag('ul', each('li', block.items));
        case 'table': {
            const rows = block.rows.map((row) => tag('tr', each('th', row.slice(0, 1), ' scope="row"') + each('td', row.slice(1))));
            return tag('table', tag('thead', tag('tr', each('th', block.header, ' scope="col"'))) + tag('tbody', rows.join('\n')));
        }
        case 'code':
            return tag('pre', escape(block.lines.map(_document_js__WEBPACK_IMPORTED_MODULE_2__/* .visibleLine */ .P8).join('\n')));
        case 'side-by-side': {
            const titles = block.columns.map(({ title }) => title);
            const cells = each('td', block.columns.map(_document_js__WEBPACK_IMPORTED_MODULE_2__/* .columnText */ .QP));
            return tag('table', tag('thead', tag('tr', each('th', titles, ' scope="col"'))) + tag('tbody', tag('tr', cells)));
        }
        case 'quote':
            return tag('blockquote', toHtml(block.body, level));
        case 'section':
            return each(`h${level + 1}`, [block.title]) + toHtml(block.body, level + 1);
        case 'folded':
            return tag('details', each('summary', [block.title]) + toHtml(block.body, level));
        case 'page': {
            const footer = each('footer', block.footer ? [block.footer] : []);
            return each(`h${block.level}`, [block.title]) + toHtml(block.body, block.level) + footer;
        }
    }
}
function textHtml(text) {
    return (0,_document_js__WEBPACK_IMPORTED_MODULE_2__/* .writeText */ .x3)(text, WRITER);
}
function tag(name, html, attributes = '') {
    return `<${name}${attributes}>${html}</${name}>`;
}
/** The templates in `templates/FOLDER`. Each gets its data, `helpers`, and this writer's functions. */
function templatesIn(folder, helpers) {
    const asset = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((file) => (0,_common_shipped_js__WEBPACK_IMPORTED_MODULE_0__/* .readShipped */ .yg)(`templates/${folder}/${file}`).replaceAll('\r\n', '\n'));
    const compiled = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((name) => eta.compile(asset(`${name}.eta`)));
    const render = (name, data) => eta.render(compiled(name), { ..._common_figures_js__WEBPACK_IMPORTED_MODULE_6__, plural: _common_text_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS, textHtml, toHtml, partial: render, ...helpers, ...data });
    return { asset, render };
}


/***/ })

};
