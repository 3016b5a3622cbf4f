// Prototype.js, which survey platforms ship, replaces some built-ins with ones that do something else. This points every
// use of those in the package, its libraries included, at js/src/host/builtins.ts, so source code is written as usual.
import { resolve } from 'node:path';
import { Visitor } from 'rolldown/utils';

const BUILTINS = resolve('js/src/host/builtins.ts');

const FUNCTIONS = { 'Array.from': 'arrayFrom', 'Object.values': 'objectValues', 'JSON.stringify': 'jsonStringify' };
/** `list.reduce(step)` becomes `$reduce(list, step)`. */
const METHODS = ['entries', 'reduce'];

const inject = Object.fromEntries([
  ...Object.entries(FUNCTIONS).map(([name, replacement]) => [name, [BUILTINS, replacement]]),
  ...METHODS.map((name) => [`$${name}`, [BUILTINS, name]]),
]);

const callsMethod = ({ type, computed, object, property }) =>
  type === 'MemberExpression' && !computed && METHODS.includes(property.name) && object.name !== 'Object';

/** The `[start, end, text]` replacements that turn one call of a method into a call of a function. */
function editsFor({ start, callee: { property }, arguments: given }, code) {
  const dot = code.lastIndexOf('.', property.start);
  const afterBracket = code.indexOf('(', property.end) + 1;
  return [
    [start, start, `$${property.name}(`],
    [code[dot - 1] === '?' ? dot - 1 : dot, afterBracket, given.length > 0 ? ', ' : ''],
  ];
}

const methodsAsFunctions = {
  name: 'methods-as-functions',
  transform(code, id, { moduleType }) {
    if (id === BUILTINS || !METHODS.some((name) => code.includes(`.${name}`))) return null;
    const edits = [];
    new Visitor({
      // An outer call is left after the calls within it, so its opening lands in front of theirs.
      'CallExpression:exit': (call) => callsMethod(call.callee) && edits.push(...editsFor(call, code)),
    }).visit(this.parse(code, { lang: moduleType }));
    return edits
      .sort(([first], [second]) => second - first)
      .reduce((text, [start, end, replacement]) => text.slice(0, start) + replacement + text.slice(end), code);
  },
};

/** Settings for `bundle`. */
export const sturdyBuiltins = { plugins: [methodsAsFunctions], inject };
