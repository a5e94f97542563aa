import { parseSync, Visitor, type ESTree } from 'vite';

/** A message, where the code writes it. */
interface Written {
  text: string;
  /** Tells two messages with one text apart. */
  meaning?: string;
  /** What a `// Translators:` comment above it says. */
  note?: string;
  /** The properties and functions that it is inside: "narrate.taken". */
  within: string;
  line: number;
  /** Whether it is only marked, with `msg` or `sentence`, and some other place translates it. */
  marked: boolean;
}

export interface Extracted {
  written: Written[];
  /** The `messages.ts` that the file imports `t` from. */
  door?: string;
  /** The lines of calls whose message is not written out. */
  computed: number[];
}

const MARKS = ['msg', 'sentence'];
const NOTE = /^\s*Translators:\s*/;

/** Finds a source file's messages: the first argument of `t`, `t.rich`, `msg` and `sentence`, and the second of `t.as`. */
export function extract(file: string, code: string): Extracted {
  const found: Extracted = { written: [], computed: [] };
  if (!/\b(t|msg|sentence)[.(]/.test(code)) return found;
  const { program, comments } = parseSync(file, code);
  const lineOf = (at: number): number => code.slice(0, at).split('\n').length;
  const notes = comments.filter(({ value }) => NOTE.test(value));
  const imported = new Set<string>();
  const path: (string | undefined)[] = [];
  const enter = (name: ESTree.Node | null): void =>
    void path.push(name?.type === 'Identifier' ? name.name : textOf(name));
  const leave = (): void => void path.pop();

  new Visitor({
    ImportDeclaration({ specifiers, source }) {
      for (const { local } of specifiers) imported.add(local.name);
      const isDoor = /\/messages(\.[jt]s)?$/.test(source.value);
      if (isDoor && specifiers.some(({ local }) => local.name === 't')) found.door = source.value;
    },
    Property: ({ key }) => enter(key),
    'Property:exit': leave,
    MethodDefinition: ({ key }) => enter(key),
    'MethodDefinition:exit': leave,
    FunctionDeclaration: ({ id }) => enter(id),
    'FunctionDeclaration:exit': leave,
    VariableDeclarator: ({ id }) => enter(id),
    'VariableDeclarator:exit': leave,
    CallExpression({ callee, arguments: [first, second], start }) {
      const called = code.slice(callee.start, callee.end).replace(/\s/g, '');
      const marked = MARKS.includes(called) && imported.has(called);
      if (!marked && !(found.door && /^t(\.rich|\.as)?$/.test(called))) return;
      const text = textOf(called === 't.as' ? second : first);
      const meaning = called === 't.as' ? textOf(first) : undefined;
      if (!text || (called === 't.as' && !meaning)) return void found.computed.push(lineOf(start));
      const note =
        notes[0] && notes[0].end < start ? notes.shift()?.value.replace(NOTE, '') : undefined;
      const within = path.filter(Boolean).slice(-3).join('.');
      found.written.push({
        text,
        meaning,
        note,
        within,
        line: lineOf(start),
        marked,
      });
    },
  }).visit(program);
  return found;
}

function textOf(node: ESTree.Node | null | undefined): string | undefined {
  if (node?.type === 'Literal' && typeof node.value === 'string') return node.value;
  const whole = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  return whole ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
}
