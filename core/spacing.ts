/** A noncharacter, which marks where a value meets the words around it. */
export const EDGE = '\ufdd0';
/** Han characters stand a space away from Latin letters and figures, though not from the 5 of 5分钟. */
const GAP =
  /(?<=\p{sc=Han})\ufdd0+(?=\p{sc=Latin}|\d(?![\d.]*\p{sc=Han}))|(?<=[\p{sc=Latin}\d%)])\ufdd0+(?=\p{sc=Han})/gu;

/** Marks each placeholder, for `spaced`. */
export function withEdges<Messages>(messages: Messages): Messages {
  return JSON.parse(JSON.stringify(messages).replace(/\{\{[^"]+?\}\}/g, `${EDGE}$&${EDGE}`));
}

export function spaced(text: string): string {
  return text.replace(GAP, ' ').replaceAll(EDGE, '');
}
