/** Prints each call of `t`, `phrase` and `rich` as JSON, for `scripts/extract_words.py`. */

import ts from "typescript";

const calls = [];

const isBuiltOfText = (node) =>
  ts.isStringLiteralLike(node) ||
  ts.isTemplateExpression(node) ||
  (!ts.isCallLikeExpression(node) &&
    !ts.isAccessExpression(node) &&
    node.forEachChild(isBuiltOfText));

function note(call, source) {
  const [message, values] = call.arguments;
  const forms = ts.isArrayLiteralExpression(message) ? message.elements : [message];
  const given = values ? values.properties : [];
  const isJoined = isBuiltOfText(message);
  calls.push({
    place: `frontend/${source.fileName}:${source.getLineAndCharacterOfPosition(call.end).line + 1}`,
    function: call.expression.text,
    forms: forms.every(ts.isStringLiteralLike) ? forms.map((form) => form.text) : null,
    is_passed_on: !isJoined,
    names: given?.every((each) => each.name) ? given.map((each) => each.name.text) : null,
    context: given?.find((each) => each.name?.text === "context")?.initializer?.text ?? null,
    is_at_import: !ts.findAncestor(call, ts.isFunctionLike),
  });
}

for (const file of ts.sys.readDirectory("src", [".ts", ".tsx"], ["**/*.d.ts"])) {
  const source = ts.createSourceFile(file, ts.sys.readFile(file), ts.ScriptTarget.Latest, true);
  source.forEachChild(function visit(node) {
    const isCall = ts.isCallExpression(node);
    if (isCall && ["t", "phrase", "rich"].includes(node.expression.text)) note(node, source);
    node.forEachChild(visit);
  });
}
console.log(JSON.stringify(calls));
