/** How long a page may take to grow back to where it was left. */
const PATIENCE_MS = 3000;

const places = new Map<string, number>();
const address = (): string => location.pathname + location.search;

/** A ref for the element that scrolls. An address that is opened again is scrolled to where it was left. */
export function keepPlace(main: HTMLElement): () => void {
  const opened = location.pathname;
  const wanted = places.get(address()) ?? 0;
  const until = performance.now() + PATIENCE_MS;
  let frame = 0;
  const restore = (): void => {
    main.scrollTop = wanted;
    if (main.scrollTop < wanted - 1 && performance.now() < until) frame = requestAnimationFrame(restore);
  };
  restore();
  main.onscroll = () => location.pathname === opened && places.set(address(), main.scrollTop);
  main.onwheel = () => cancelAnimationFrame(frame);
  return () => cancelAnimationFrame(frame);
}
