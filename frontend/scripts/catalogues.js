/**
 * A Vite plugin that compiles each `snowberry/locale/*.po`. The server gets a `.mo` file. The client
 * gets two scripts: the messages that the first deal may need, and the rest.
 */

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { mo, po } from "gettext-parser";

const LOCALE = join(import.meta.dirname, "../../snowberry/locale");
const PLURAL_RULE = /plural=([n\d\s!=<>%&|?:()]+)/;

function* stringsIn(node) {
  if (node.type === "Literal") yield node.value;
  if (node.type === "TemplateElement") yield node.value.cooked;
  for (const child of Object.values(node)) {
    if (child && typeof child === "object") yield* stringsIn(child);
  }
}

/** Returns the entry points, and all that they import at once. */
function firstChunks(chunks) {
  const first = new Set(chunks.filter((chunk) => chunk.isEntry));
  for (const { imports } of first) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) first.add(chunk);
  }
  return [...first];
}

/** Leaves out what is unfinished, which then shows in English. */
function read(file) {
  const catalogue = po.parse(readFileSync(join(LOCALE, file)));
  for (const entries of Object.values(catalogue.translations)) {
    for (const [id, { msgstr, comments }] of Object.entries(entries)) {
      if (id && (msgstr.includes("") || comments?.flag?.includes("fuzzy"))) delete entries[id];
    }
  }
  return catalogue;
}

function messagesOf(catalogue, isWanted) {
  const entries = Object.values(catalogue.translations).flatMap(Object.values);
  const pairs = entries
    .filter(({ msgid }) => msgid && isWanted(msgid))
    .map(({ msgctxt, msgid, msgid_plural, msgstr }) => [
      msgctxt ? `${msgctxt}\x04${msgid}` : msgid,
      msgid_plural ? msgstr : msgstr[0],
    ]);
  return JSON.stringify(Object.fromEntries(pairs));
}

export function catalogues(base) {
  return {
    name: "catalogues",
    generateBundle(_, bundle) {
      const chunks = Object.values(bundle).filter(({ type }) => type === "chunk");
      const strings = new Map(chunks.map((it) => [it, [...stringsIn(this.parse(it.code))]]));
      const first = new Set(firstChunks(chunks).flatMap((chunk) => strings.get(chunk)));
      const all = new Set([...strings.values()].flat());
      const emit = (file) => this.getFileName(this.emitFile({ type: "asset", ...file }));

      for (const file of readdirSync(LOCALE).filter((each) => each.endsWith(".po"))) {
        const [locale, catalogue] = [basename(file, ".po"), read(file)];
        const rule = PLURAL_RULE.exec(catalogue.headers?.["Plural-Forms"])?.[1];
        if (!rule) this.error(`${file} has no Plural-Forms header. Run make words.`);
        const later = messagesOf(catalogue, (id) => all.has(id) && !first.has(id));
        const rest = emit({ name: `words.${locale}.rest.js`, source: `export default ${later}` });
        const now = messagesOf(catalogue, (id) => first.has(id));
        const start = emit({
          name: `words.${locale}.js`,
          source: `catalogue={messages:${now},pluralForm:n=>+(${rule}),rest:"${base}${rest}"}`,
        });
        const scripts = JSON.stringify([start, rest].map((each) => `client/${each}`));
        emit({ fileName: `locale/${locale}/scripts.json`, source: scripts });
        emit({ fileName: `locale/${locale}/LC_MESSAGES/django.mo`, source: mo.compile(catalogue) });
      }
    },
  };
}
