/** Finds the built-ins that a script uses and an old browser lacks. */
import ts from "typescript";
import { lackingInStyles } from "./styles.mjs";
import { data, isLacking, namesAlwaysLacking } from "./support.mjs";

const { builtins, regular_expressions: regex } = data.javascript;
const OWNERS = { ...data.api, ...builtins, ...builtins.Intl };
const GLOBALS = { ...data.api.Window, ...data.api, ...builtins };
const INSTANCES = { document: "Document", navigator: "Navigator", crypto: "Crypto" };
const isGlobalObject = (name) => ["window", "self", "globalThis"].includes(name);
const member = (owner, name) => OWNERS[owner]?.[name] ?? OWNERS[owner]?.[`${name}_static`];

/** Built code has no types, so a method of these is known by its name alone. */
const COMMON = ["Array", "String", "Set", "Map", "Promise", "Element", "HTMLElement", "Document"];
const METHODS = namesAlwaysLacking(Object.values(OWNERS).flatMap((owner) => Object.entries(owner)));
const isLackingMethod = (name) => METHODS.has(name) && COMMON.some((owner) => member(owner, name));

function walk(node, visit) {
  visit(node);
  node.forEachChild((child) => walk(child, visit));
}

/** For the built script, which holds the dependencies too. */
export function lackingInBundle(code) {
  const found = new Set();
  const check = (name, feature) => isLacking(feature) && found.add(name);
  walk(ts.createSourceFile("bundle.js", code, ts.ScriptTarget.Latest), (node) => {
    if (ts.isStringLiteralLike(node) || ts.isRegularExpressionLiteral(node)) {
      if (/\(\?<[=!]/.test(node.text)) check("lookbehind", regex.lookbehind_assertion);
    }
    if (ts.isStringLiteralLike(node) || ts.isTemplateHead(node))
      for (const name of lackingInValue(node.text)) found.add(name);
    const name = node.expression && ts.isIdentifier(node.expression) ? node.expression.text : "";
    // Shorter names are the minifier's.
    if (name.length > 3 && (ts.isCallExpression(node) || ts.isNewExpression(node)))
      check(name, GLOBALS[name]);
    if (ts.isCallExpression(node) && ts.isPropertyAccessExpression(node.expression)) {
      const method = node.expression.name.text;
      if (isLackingMethod(method)) found.add(`.${method}()`);
    }
    if (!ts.isPropertyAccessExpression(node)) return;
    const key = node.name.text;
    if (isGlobalObject(name)) check(key, GLOBALS[key]);
    else check(`${INSTANCES[name] ?? name}.${key}`, member(INSTANCES[name] ?? name, key));
  });
  return [...found];
}

/** A style that is set from a script. */
function lackingInValue(text) {
  const call = text.match(/^([a-z]+-[a-z-]+)\(/);
  return call ? lackingInStyles(`a { --value: ${call[1]}() }`) : [];
}

/** For our own source, where types say whose member each one is. */
export function lackingInSource(program) {
  const found = new Set();
  const checker = program.getTypeChecker();
  const isBuiltIn = (declaration) =>
    program.isSourceFileDefaultLibrary(declaration.getSourceFile());
  for (const file of program.getRootFileNames()) {
    walk(program.getSourceFile(file), (node) => {
      if (ts.isJsxOpeningLikeElement(node)) {
        const tag = node.tagName.getText();
        const element = data.html.elements[tag];
        if (isLacking(element)) found.add(`<${tag}>`);
        for (const { name } of element ? node.attributes.properties : []) {
          const key = name?.getText().toLowerCase();
          if (isLacking(element[key] ?? data.html.global_attributes[key]))
            found.add(`<${tag} ${key}>`);
        }
      }
      if (!ts.isPropertyAccessExpression(node)) return;
      const declaration = checker.getSymbolAtLocation(node.name)?.declarations?.find(isBuiltIn);
      if (!declaration) return;
      // A member may be declared on a mixin, which the data lists under the type that uses it.
      const user = checker.getTypeAtLocation(node.expression).getNonNullableType().symbol?.name;
      const owners = [declaration.parent.name?.text, user, node.expression.getText()].map((name) =>
        name?.replace(/^Readonly|Constructor$/, "").replace(/^IteratorObject$/, "Iterator"),
      );
      const owner = owners.find((name) => member(name, node.name.text));
      if (isLacking(member(owner, node.name.text))) found.add(`${owner}.${node.name.text}`);
    });
  }
  return [...found];
}
