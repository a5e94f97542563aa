/**
 * A lint rule: text in a screen comes from a message. It flags words in a template's text and
 * labels, and any other string that reads as prose. What it cannot tell from code, such as one
 * lower-case word, shows unaccented when the game is played in the pseudo-language.
 */

const HOLE = '\u0000';
const WORD = /\p{L}{2}/u;
const LABEL =
  /\s(?:aria-(?:label|description|valuetext|roledescription)|alt|title|placeholder|heading|label|caption)=/;
const SMALL_WORDS =
  'an?|the|of|to|in|and|or|is|are|was|you|your|for|on|with|has|have|no|not|at|by|from|it|more|each';
const PROSE = [
  /(^|[\s“(])\p{Lu}\p{Ll}+(?=$|[\s.,:!?…’”)])/u,
  /^\p{Lu}{3,}( \p{Lu}+)*[!?]$/u,
  new RegExp(`(^| )(${SMALL_WORDS}) [a-z${HOLE}]{2}|[a-z]{2} (${SMALL_WORDS})( |$)`),
  /\p{Ll}{2}[!?…]|\p{Ll}’\p{Ll}/u,
];
/** Calls and properties whose strings are for the browser or for a programmer. */
const CODE_CALLS =
  /^(console\.\w+|\w*Error|FontFace|RegExp|Symbol|must|matchMedia|.*\.(querySelector(All)?|matches|closest|test|includes|startsWith|setProperty|setHeader))$/;
const CODE_KEYS = /^(at|when|font|fontFamily|transform|transition|animation|cssText|key|\w*Class)$/;
const PASSES_ON = /^(Conditional|Logical|Array|TSAs|TSSatisfies)Expression$|^TemplateLiteral$/;

const textOf = (node) =>
  node.type === 'Literal' ? node.value : node.quasis.map(({ value }) => value.cooked).join(HOLE);
const isMarkup = ({ parent }) => /^(html|svg)$/.test(parent.tag?.name);

/** What a template has written when it comes to one of its values: `text`, `label` or `code`. */
function placeIn(template, value) {
  const before = template.quasis.slice(0, template.expressions.indexOf(value) + 1);
  const tag = /<[^<>]*$/.exec(textOf({ quasis: before }))?.[0];
  if (!tag) return 'text';
  if (new RegExp(`${LABEL.source}("[^"]*)?$`).test(tag)) return 'label';
  return /\s[.@][\w-]+=$/.test(tag) ? undefined : 'code';
}

function wordsOfMarkup(markup) {
  const labels = [...markup.matchAll(new RegExp(`${LABEL.source}"([^"]*)"`, 'g'))];
  const text = markup.replace(/<style.*?<\/style>|<!--.*?-->|<[^>]*>|&\w+;/gs, HOLE).split(HOLE);
  return [...labels.map(([, label]) => label), ...text].find((part) => WORD.test(part));
}

/** Where a string ends up, if that can be seen from the expression around it. */
function placeOf(node, source) {
  const { parent } = node;
  if (parent.type === 'TemplateLiteral' && isMarkup(parent)) return placeIn(parent, node);
  if (parent.type === 'TaggedTemplateExpression') return 'code';
  if (/^(Import|Export(All|Named)|TSLiteral|SwitchCase|Member)/.test(parent.type)) return 'code';
  if (parent.type === 'BinaryExpression') {
    return parent.operator === '+' ? placeOf(parent, source) : 'code';
  }
  if (parent.type === 'Property') {
    if (parent.key === node || CODE_KEYS.test(parent.key.name)) return 'code';
  }
  if (/^(Call|New)Expression$/.test(parent.type)) {
    const called = source.getText(parent.callee);
    const place = parent.arguments.indexOf(node);
    const isMessage =
      called === 't.as' ? place < 2 : /^(t|t\.rich|msg|sentence)$/.test(called) && place < 1;
    return isMessage || CODE_CALLS.test(called) ? 'code' : undefined;
  }
  return PASSES_ON.test(parent.type) ? placeOf(parent, source) : undefined;
}

export const screenText = {
  meta: { messages: { bare: '“{{words}}” is not a message. See docs/languages.md.' } },
  create(context) {
    const look = (node) => {
      const text = textOf(node);
      if (typeof text !== 'string') return;
      let words = isMarkup(node) && wordsOfMarkup(text);
      if (!isMarkup(node)) {
        const place = placeOf(node, context.sourceCode);
        const shown = place ? place !== 'code' : PROSE.some((pattern) => pattern.test(text));
        words = shown && WORD.test(text) && text;
      }
      if (!words) return;
      const data = { words: words.replaceAll(HOLE, '…').replace(/\s+/g, ' ').trim().slice(0, 50) };
      context.report({ node, messageId: 'bare', data });
    };
    return { Literal: look, TemplateLiteral: look };
  },
};
