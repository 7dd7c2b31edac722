// Plain JavaScript, because the web server's thread has no TypeScript loader.

/** Elements that html-to-text would run together, turning `<dt>E1</dt><dd>20</dd>` into E120. */
export const BLOCKS = 'tr dt dd caption figure figcaption details summary address legend option center'.split(
  ' ',
);

const ON_THE_LINE = '0123456789+-−–=()';
const LOOKS = {
  sup: /vertical-align\s*:\s*super/i,
  sub: /vertical-align\s*:\s*sub/i,
  del: /text-decoration(-line)?\s*:[^;]*line-through/i,
};
const TAGS = { sup: 'sup', sub: 'sub', del: 'del', s: 'del', strike: 'del' };
const MATH = {
  mfrac: ([above, below]) => ` ${grouped(above)}/${grouped(below)}`,
  msup: ([base, power]) => base + raised(power),
  msub: ([base, index]) => base + lowered(index),
  msubsup: ([base, index, power]) => base + lowered(index) + raised(power),
  msqrt: (parts) => `√${grouped(parts.join(''))}`,
  mroot: ([base, degree]) => `${raised(degree)}√${grouped(base)}`,
  annotation: () => '',
};
/** No real table has a cell that spans more. */
const MAX_SPAN = 50;

/** A superscript as text: ² where Unicode has the signs, else ^n. @param {string} text @returns {string} */
export function raised(text = '') {
  const readsTheSame = /^(st|nd|rd|th|er|re|e|TM|\[.*\]|[^\p{L}\p{N}+−–-]*)$/u.test(text.trim());
  return readsTheSame ? text : shifted(text, '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾', '^');
}

/** A subscript as text. @param {string} text @returns {string} */
export function lowered(text = '') {
  return shifted(text, '₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎', '_');
}

function shifted(text, signs, mark) {
  return text.replace(/\S(.*\S)?/s, (core) => {
    const moved = [...core].map((sign) => signs[ON_THE_LINE.indexOf(sign)]);
    return moved.every(Boolean) ? moved.join('') : `${mark}(${core})`;
  });
}

function grouped(text = '') {
  return /^[\p{L}\p{N}.]+$/u.test(text) ? text : `(${text})`;
}

/** Writes into the text what only the look of a page says: powers, fractions, struck-out words and merged cells. */
export function keepFigures(root) {
  const classes = classLooks(root);
  const looks = new Map(
    [...root.querySelectorAll('*')].map((element) => [element, lookOf(element, classes)]),
  );
  for (const [element, look] of looks) if (look === 'sup') joinFraction(element, looks);
  // Innermost first.
  for (const [element, look] of [...looks].reverse()) {
    if (look === 'sup') element.textContent = raised(element.textContent);
    else if (look === 'sub') element.textContent = lowered(element.textContent);
    else if (look === 'del') strike(element);
    else if (Object.hasOwn(MATH, element.localName))
      element.textContent = MATH[element.localName](
        [...element.children].map((part) => part.textContent.trim()),
      );
  }
  for (const table of root.querySelectorAll('table')) fillSpans(table);
}

/** Word processors and shops put the look in a style sheet, under a class. */
function classLooks(root) {
  const classes = new Map([['line-through', 'del']]);
  for (const sheet of root.querySelectorAll('style')) {
    for (const rule of sheet.textContent.split('}')) {
      const [selectors = '', style = ''] = rule.split('{').slice(-2);
      const look = styleLook(style);
      for (const selector of look ? selectors.split(',') : []) {
        const name = /^\w*\.([\w-]+)$/.exec(selector.trim())?.[1];
        if (name) classes.set(name, look);
      }
    }
  }
  return classes;
}

function styleLook(style) {
  return Object.keys(LOOKS).find((look) => LOOKS[look].test(style));
}

function lookOf(element, classes) {
  if (Object.hasOwn(TAGS, element.localName)) return TAGS[element.localName];
  const names = element.getAttribute('class')?.split(/\s+/) ?? [];
  return (
    styleLook(element.getAttribute('style') ?? '') ?? names.map((name) => classes.get(name)).find(Boolean)
  );
}

/** The space keeps a whole number before the fraction apart from it. */
function joinFraction(above, looks) {
  const slash = above.nextSibling;
  const below = slash?.nextSibling;
  if (looks.get(below) !== 'sub' || !/^\s*[/⁄∕]\s*$/.test(slash.textContent)) return;
  if (![above, below].every((part) => /^\d+$/.test(part.textContent.trim()))) return;
  above.textContent = ` ${above.textContent.trim()}`;
  slash.textContent = '/';
  looks.delete(above);
  looks.delete(below);
}

/** Each run of text gets its own marks, since paragraphs may end up in different passages. */
function strike(node) {
  if (node.nodeName !== '#text') for (const child of node.childNodes) strike(child);
  else if (!node.data.includes('~~')) node.data = node.data.replace(/\S(.*\S)?/s, '~~$&~~');
}

/** Repeats a merged cell in each place that it covers, so that later cells stay under their headings. */
function fillSpans(table) {
  if (!table.querySelector('[rowspan], [colspan]')) return;
  const spanOf = (cell, name) => Math.min(Number(cell.getAttribute(name)) || 1, MAX_SPAN);
  const copyOf = ({ textContent }) =>
    Object.assign(table.ownerDocument.createElement('td'), {
      textContent: textContent.length > 200 ? '…' : textContent,
    });
  const above = [];
  for (const row of table.querySelectorAll('tr')) {
    if (row.closest('table') !== table) continue;
    let column = 0;
    const carry = (place) => {
      for (; above[column]?.rows > 0; above[column++].rows--) place(copyOf(above[column].cell));
    };
    const cells = [...row.children];
    for (const cell of cells) {
      carry((copy) => cell.before(copy));
      for (let at = 0; at < spanOf(cell, 'colspan'); at++) {
        if (at > 0 && cells.length > 1) cell.after(copyOf(cell));
        above[column++] = { cell, rows: spanOf(cell, 'rowspan') - 1 };
      }
    }
    carry((copy) => row.append(copy));
  }
}
