// Runs in a worker thread, where no TypeScript loader is at hand.
import { parentPort, workerData } from 'node:worker_threads';
import { Readability } from '@mozilla/readability';
import { convert } from 'html-to-text';
import { parseHTML } from 'linkedom';

const UNREAD = 'script, style, noscript, template, svg, iframe, nav, [hidden]';

// Unlike a browser, linkedom does not supply the tags that a page leaves out.
const html =
  /<body[\s>]/i.test(workerData) && /<html[\s>]/i.test(workerData)
    ? workerData
    : `<html><body>${workerData.replace(/<\/?(?:html|head|body|!doctype)(?:\s[^<>]*)?>/gi, '')}</body></html>`;
const { document } = parseHTML(html);
const title = document.querySelector('title')?.textContent;
for (const element of document.querySelectorAll(UNREAD)) element.remove();
const article = new Readability(document).parse();

parentPort.postMessage({
  title: (article?.title || title || '').trim(),
  text: convert(article?.content ?? '', {
    wordwrap: false,
    selectors: [
      { selector: 'a', options: { ignoreHref: true } },
      { selector: 'img', format: 'skip' },
      { selector: 'table', format: 'dataTable', options: { uppercaseHeaderCells: false } },
      ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
    ],
  }),
});
