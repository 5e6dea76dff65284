import { type ComponentChildren, cloneElement, h, isValidElement, type VNode } from "preact";
import { type Message, type Phrase, t, type Value, type Values } from "./messages";

/**
 * Words a message that holds elements. `{name}` stands for an element, and `{name}words{/name}`
 * puts the words inside it.
 */
export function rich(
  message: Message | Phrase,
  values: Record<string, Value | VNode>,
): ComponentChildren[] {
  // An element's place is marked with NUL, which no player's text can hold.
  const marked = { ...values };
  for (const name of Object.keys(values).filter((each) => isValidElement(values[each]))) {
    Object.assign(marked, { [name]: `\0${name}\0`, [`/${name}`]: "\0/\0" });
  }
  const parts = t(message, marked as Values).split("\0");
  return parts.map((part, at) => {
    if (at % 2 === 0) return parts[at + 1] === "/" ? null : part;
    const element = values[part] as VNode | undefined;
    return element && parts[at + 2] === "/" ? cloneElement(element, {}, parts[at + 1]) : element;
  });
}

/** A link that a message will fill. */
export const linkTo = (href: string): VNode => h("a", { href }) as VNode;
