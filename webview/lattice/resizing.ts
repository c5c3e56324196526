import type { Explorer } from './explorer';

const SETTLE_MS = 200;
/** A smaller change of the view's area is not worth another layout. */
const NOTABLE_CHANGE = 1.2;

/** A picture that the user hasn't handled yet is drawn again for the room that it has after a resize. */
export function redrawOnResize(explorer: Explorer): void {
  const markHandled = (): void => void (explorer.session && (explorer.session.isHandled = true));
  for (const type of ['pointerdown', 'wheel', 'keydown']) {
    explorer.canvas.element.parentElement!.addEventListener(type, markHandled, { capture: true, passive: true });
  }
  let area = innerWidth * innerHeight;
  let timer: number | undefined;
  const resized = (): void => {
    const now = innerWidth * innerHeight;
    if (now === 0 || Math.max(now / area, area / now) < NOTABLE_CHANGE) return;
    area = now;
    if (explorer.session && !explorer.session.isHandled) explorer.restart();
  };
  window.addEventListener('resize', () => {
    clearTimeout(timer);
    timer = window.setTimeout(resized, SETTLE_MS);
  });
}
