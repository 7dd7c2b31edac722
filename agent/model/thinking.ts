import { withThinkTags } from './markup.ts';

const TAG = /<(\/?)think(?:ing)?>/gi;
/** Models that tag their reasoning may tag the answer too. Only at its ends: elsewhere the tag is quoted. */
const ANSWER_TAG = /^<(?:response|answer|final)>|<\/(?:response|answer|final)>$/g;
/** What comes before an answer that ends the text in this tag is reasoning, tagged or not. */
const BEFORE_FINAL = /^(.+?)(?=<final>.*<\/final>$)/s;

export interface Separated {
  visible: string;
  thinking: string;
  /** The first tag closes a block: the server's template opened it. */
  openedByTemplate: boolean;
}

/** Parts reasoning from the answer. Text before a lone closing tag, or after a lone opening one, is reasoning. */
export function separateThinking(written: string): Separated {
  const content = withThinkTags(written);
  const thoughts: string[] = [];
  let visible = '';
  let inside = false;
  let from = 0;
  let openedByTemplate = false;
  for (const tag of content.matchAll(TAG)) {
    const closes = tag[1] === '/';
    const before = content.slice(from, tag.index);
    if (inside) thoughts.push(before);
    else if (closes) {
      openedByTemplate ||= from === 0;
      // A stray tag after a finished answer must not take the answer with it.
      if (from > 0 && !content.slice(tag.index + tag[0].length).trim()) visible += before;
      else thoughts.push(before);
    } else visible += before;
    inside = !closes;
    from = tag.index + tag[0].length;
  }
  const rest = content.slice(from);
  // A model that forgets to close its plan still means the call or the answer that follows it.
  const [thought = '', call = ''] = inside ? rest.split(/(<(?:tool_call|final)>.*)/s) : ['', rest];
  const outside = (visible + call).trim();
  const [untagged = ''] =
    (outside.endsWith('</final>') && !outside.startsWith('<final>') && BEFORE_FINAL.exec(outside)) || [];
  return {
    visible: outside.slice(untagged.length).replace(ANSWER_TAG, '').trim(),
    thinking: [...thoughts, thought, untagged]
      .map((text) => text.trim())
      .filter(Boolean)
      .join('\n\n'),
    openedByTemplate,
  };
}
