// Runs in a worker thread, where no TypeScript loader is at hand.
import { parentPort } from 'node:worker_threads';
import { Readability } from '@mozilla/readability';
import { compile } from 'html-to-text';
import { parseHTML } from 'linkedom';
import { BLOCKS, keepFigures } from '../figures.mjs';

const UNREAD = 'script, style, noscript, template, svg, iframe, nav, [hidden]';

const textOf = compile({
  wordwrap: false,
  selectors: [
    { selector: 'a', options: { ignoreHref: true } },
    { selector: 'img', format: 'skip' },
    ...BLOCKS.map((selector) => ({ selector, format: 'block' })),
    ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' | ' } })),
    ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
  ],
});

/** Unlike a browser, linkedom does not supply the tags that a page leaves out. */
function completed(html) {
  if (/<body[\s>]/i.test(html) && /<html[\s>]/i.test(html)) return html;
  return `<html><body>${html.replace(/<\/?(?:html|head|body|!doctype)(?:\s[^<>]*)?>/gi, '')}</body></html>`;
}

parentPort.on('message', (html) => {
  const { document } = parseHTML(completed(html));
  const title = document.querySelector('title')?.textContent;
  // First, because it reads the style sheets and classes that are about to go.
  keepFigures(document.documentElement);
  for (const element of document.querySelectorAll(UNREAD)) element.remove();
  const article = new Readability(document).parse();
  parentPort.postMessage({
    title: (article?.title || title || '').trim(),
    text: textOf(article?.content ?? ''),
  });
});
