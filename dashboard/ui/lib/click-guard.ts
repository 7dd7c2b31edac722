/** About as long as it takes to notice a change and hold back a click. */
const SETTLE_MS = 600;
const SELECTOR = '[data-risky]';

/** Spread on a button that changes something, so that only a click meant for it counts. */
export const risky = { 'data-risky': '' };

const looks = new WeakMap<Element, string>();
const timers = new WeakMap<Element, number>();

function lookOf(button: Element): string {
  const { x, y } = button.getBoundingClientRect();
  return `${Math.round(x)} ${Math.round(y)} ${button.textContent}`;
}

function hold(button: Element): void {
  clearTimeout(timers.get(button));
  button.ariaDisabled = 'true';
  timers.set(
    button,
    window.setTimeout(() => button.removeAttribute('aria-disabled'), SETTLE_MS),
  );
}

function holdChanged(): void {
  const now = [...document.querySelectorAll(SELECTOR)].map((button) => [button, lookOf(button)] as const);
  for (const [button, look] of now) {
    if (looks.get(button) !== look) hold(button);
    looks.set(button, look);
  }
}

/** Whoever scrolls expects things to move. */
function followScroll(): void {
  for (const button of document.querySelectorAll(SELECTOR)) looks.set(button, lookOf(button));
}

function riskyTarget({ target }: Event): Element | null {
  return target instanceof Element ? target.closest(SELECTOR) : null;
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function onClick(event: MouseEvent): void {
  const button = riskyTarget(event);
  // A key's click has no count. It goes to what has the focus, wherever that has moved.
  if (!button || event.detail === 0) return;
  if (event.detail > 1 || button.ariaDisabled) swallow(event);
  else hold(button);
}

/**
 * A risky button ignores the second half of a double click, a held key, and any click just after it
 * appeared, moved or changed its words.
 */
export function guardClicks(): void {
  const everything = { subtree: true, childList: true, attributes: true, characterData: true };
  new MutationObserver(holdChanged).observe(document.body, everything);
  // A picture that arrives pushes things aside without changing the document.
  document.addEventListener('load', holdChanged, true);
  document.addEventListener('scroll', followScroll, true);
  document.addEventListener('click', onClick, true);
  document.addEventListener(
    'keydown',
    (event) => event.repeat && event.key === 'Enter' && riskyTarget(event) && swallow(event),
    true,
  );
}
