/**
 * Expands Lingui's macros, and leaves each English message in place, already compiled. English
 * then needs no catalogue and no parser, and a page's script carries only that page's text.
 */
import { type PluginObj, transformAsync, types } from "@babel/core";
import macros from "@lingui/babel-plugin-lingui-macro";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin } from "vite";

/** Runs after the macros, which write each message as `{ id, message }`. */
const compileEnglish: PluginObj = {
  post({ ast }) {
    types.traverseFast(ast, (node) => {
      if (!types.isObjectExpression(node) || !textField(node, "id")) return;
      const field = textField(node, "message");
      if (!field) return;
      const compiled = types.valueToNode(compileMessageOrThrow(field.value.value));
      const forTranslators = [textField(node, "comment"), textField(node, "context")];
      node.properties = node.properties.filter((it) => !forTranslators.some((is) => is === it));
      Object.assign(field, { value: compiled });
    });
  },
  visitor: {},
};

function textField(object: types.ObjectExpression, name: string) {
  return object.properties.find(
    (field): field is types.ObjectProperty & { value: types.StringLiteral } =>
      types.isObjectProperty(field) &&
      types.isIdentifier(field.key, { name }) &&
      types.isStringLiteral(field.value),
  );
}

export function messages(): Plugin {
  return {
    name: "messages",
    enforce: "pre",
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: /@lingui\/(core|react)\/macro/ },
      async handler(code, filename) {
        const result = await transformAsync(code, {
          filename,
          babelrc: false,
          configFile: false,
          sourceMaps: true,
          parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
          plugins: [[macros, { stripMessageField: false }], compileEnglish],
        });
        return { code: result?.code ?? code, map: result?.map };
      },
    },
  };
}
