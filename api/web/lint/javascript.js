// An ESLint rule against built-ins and web APIs that a supported browser lacks. TypeScript says what type each object has.

import { join } from "node:path";
import ts from "typescript";
import { check, features } from "./support.js";

const { api } = features;
const { builtins } = features.javascript;
const root = join(import.meta.dirname, "..");

/** Returns a function that gives a project's program, with one file's text as ESLint sees it. */
function project(configFile, platform) {
  const { config } = ts.readConfigFile(join(root, configFile), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const texts = new Map();
  const textOf = (file) => texts.get(file) ?? ts.sys.readFile(file) ?? "";
  const service = ts.createLanguageService({
    getCompilationSettings: () => ({ ...options, lib: ["lib.esnext.d.ts", ...platform] }),
    getScriptFileNames: () => [...new Set([...fileNames, ...texts.keys()])],
    getScriptVersion: (file) => (file.includes("node_modules") ? "" : textOf(file)),
    getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(textOf(file)),
    getCurrentDirectory: () => root,
    getDefaultLibFileName: ts.getDefaultLibFilePath,
    fileExists: ts.sys.fileExists,
    readFile: ts.sys.readFile,
  });
  return (file, text) => {
    texts.set(file, text);
    return service.getProgram();
  };
}

const page = project("tsconfig.json", ["lib.dom.d.ts", "lib.dom.iterable.d.ts"]);
const worker = project("tsconfig.worker.json", ["lib.webworker.d.ts"]);

const globalFeature = (name) => builtins[name] ?? api[name] ?? api.Window[name];

/** The names of a type and of its ancestors, as MDN writes them. */
function typeNames(checker, type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap((part) => typeNames(checker, part));
  const { symbol } = checker.getApparentType(type);
  if (!symbol) return [];
  const ancestors = checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes() ?? [];
  const name = symbol.name.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, "");
  return [name, ...ancestors.flatMap((ancestor) => typeNames(checker, ancestor))];
}

function memberFeature(checker, object, member) {
  const staticMember = api[object.getText()]?.[`${member}_static`];
  if (staticMember) return staticMember;
  return typeNames(checker, checker.getTypeAtLocation(object))
    .map((name) => {
      if (name === "globalThis") return globalFeature(member);
      return (builtins[name] ?? api[name] ?? builtins.Intl[name])?.[member];
    })
    .find(Boolean);
}

/** In `a.b?.c` and `a.b?.()`, the code allows for a missing b. */
const isOptional = (node) => node.parent.expression === node && node.parent.questionDotToken;

export default {
  meta: { schema: { type: "array", items: { type: "string" } } }, // the names of members to allow
  create: (context) => ({
    Program(node) {
      const { filename, sourceCode } = context;
      const globalScope = sourceCode.getScope(node);
      for (const { identifier } of globalScope.variables.flatMap((variable) => variable.references)) {
        check(context, identifier.loc, identifier.name, globalFeature(identifier.name));
      }

      const program = (filename === join(root, "static/worker.js") ? worker : page)(filename, sourceCode.text);
      const checker = program.getTypeChecker();
      const visit = (child) => {
        if (ts.isPropertyAccessExpression(child) && !isOptional(child) && !context.options.includes(child.name.text)) {
          const { expression, name } = child;
          check(context, sourceCode.getLocFromIndex(name.getStart()), name.text, memberFeature(checker, expression, name.text));
        }
        ts.forEachChild(child, visit);
      };
      visit(program.getSourceFile(filename));
    },
  }),
};
