/** Lists each call of `t`, `phrase` and `rich`, and JSX's bare text, for `extract_words.py`. */

import ts from "typescript";

const calls = [];

const isBuiltOfText = (node) =>
  ts.isStringLiteralLike(node) ||
  ts.isTemplateExpression(node) ||
  (!ts.isCallLikeExpression(node) &&
    !ts.isAccessExpression(node) &&
    node.forEachChild(isBuiltOfText));

const SPOKEN = /^(aria-(label|description|valuetext)|alt|label|placeholder|title)$/;

function placeOf(node) {
  const source = node.getSourceFile();
  return `frontend/${source.fileName}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
}

function bareText(node) {
  if (ts.isJsxAttribute(node)) return SPOKEN.test(node.name.getText()) && node.initializer?.text;
  const isTyped = /^(code|kbd)$/.test(node.parent.openingElement?.tagName.text);
  return ts.isJsxText(node) && !isTyped && node.text;
}

function note(call) {
  const [message, values] = call.arguments;
  const forms = ts.isArrayLiteralExpression(message) ? message.elements : [message];
  const given = values ? values.properties : [];
  const isJoined = isBuiltOfText(message);
  calls.push({
    place: placeOf(call),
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
    if (isCall && ["t", "phrase", "rich"].includes(node.expression.text)) note(node);
    const text = bareText(node);
    if (text) calls.push({ place: placeOf(node), bare_text: text });
    node.forEachChild(visit);
  });
}
console.log(JSON.stringify(calls));
