/**
 * Marks text for translators, where it is written down before any screen has a language: a title,
 * a card's name, a line of the host's. It changes nothing. A screen translates it with `t.of`.
 */
/* @__NO_SIDE_EFFECTS__ */
export function msg<Text extends string>(text: Text): Text {
  return text;
}
