/*
 * Gloves tap twice. After each tap a clear cover lies under the finger for a moment, and takes the second. It comes
 * back whenever another control arrives at that spot, as the next card does after a slow save.
 *
 * A cover, and not a cancelled click, so that whatever checks where a click would land sees that it must wait.
 */

const COVER_MS = 600;
/** How long after a tap its result may still arrive under the finger. */
const WATCH_MS = 5000;
/** How far the cover reaches from the tap, in pixels. Between the two, it stops at the edge of what was tapped. */
const REACH = { least: 16, most: 48 };

const CONTROLS = 'button, a, label, summary, [role=option], .mantine-Modal-overlay';
/** Each tap on these counts. Give `data-repeats` to a control that people mean to tap several times running. */
const REPEATING = '[data-repeats], .mantine-NumberInput-controls, [data-calendar]';
const PRESS_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'mouseup', 'touchstart', 'touchend', 'click'];

/** Rows, tick boxes and the bars of a chart show by their cursor that they take a tap. */
function controlOf(element: Element | undefined): Element | undefined {
  if (!element) return undefined;
  return element.closest(CONTROLS) ?? (getComputedStyle(element).cursor === 'pointer' ? element : undefined);
}

/** Without numbers, because a ticking timer is still the same button. */
function wordsOn(control: Element | undefined): string | undefined {
  return (control?.getAttribute('aria-label') ?? control?.textContent)?.replaceAll(/\d/g, '');
}

function coverOver(control: Element, x: number, y: number): HTMLElement {
  const box = control.getBoundingClientRect();
  const reach = (toEdge: number): number => Math.min(Math.max(toEdge, REACH.least), REACH.most);
  const [left, top] = [x - reach(x - box.left), y - reach(y - box.top)];
  const cover = document.createElement('div');
  cover.className = 'tap-cover';
  Object.assign(cover.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${x + reach(box.right - x) - left}px`,
    height: `${y + reach(box.bottom - y) - top}px`,
  });
  // A menu would take these for a tap outside it, and a field would lose the focus.
  for (const type of PRESS_EVENTS) cover.addEventListener(type, (event) => event.stopPropagation());
  cover.addEventListener('mousedown', (event) => event.preventDefault());
  return cover;
}

interface Guard {
  cover: HTMLElement;
  end: () => void;
}

function guardSpot(tapped: Element, x: number, y: number): Guard {
  const cover = coverOver(tapped, x, y);
  let countdown: Animation | undefined;
  function lay(): void {
    countdown?.cancel();
    if (!cover.isConnected) document.body.append(cover);
    // Unlike a timer, it starts only once the screen has been drawn, however slow the tablet.
    countdown = cover.animate(null, COVER_MS);
    countdown.onfinish = () => cover.remove();
  }
  cover.addEventListener('pointerdown', lay);
  const repeats = tapped.closest(REPEATING) !== null;
  const isInCalendar = tapped.closest('[data-calendar]') !== null;
  if (!repeats) lay();

  let seen: { control?: Element; words?: string } = { control: tapped, words: wordsOn(tapped) };
  const watcher = new MutationObserver(() => {
    const control = controlOf(document.elementsFromPoint(x, y).find((element) => element !== cover));
    const words = wordsOn(control);
    const isNew = control !== seen.control || words !== seen.words;
    const goesOn = repeats && control?.closest(REPEATING);
    // A calendar closes with no cover laid, and may leave a text field under the finger.
    if ((control || isInCalendar) && isNew && !goesOn) lay();
    seen = { control, words };
  });
  watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
  setTimeout(() => watcher.disconnect(), WATCH_MS);

  return {
    cover,
    end() {
      watcher.disconnect();
      cover.remove();
    },
  };
}

/** A held Enter presses again and again, and so would answer the question that it has just opened. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (!event.repeat || event.key !== 'Enter') return;
  if (event.target instanceof Element && event.target.closest('textarea, [contenteditable]')) return;
  event.preventDefault();
  event.stopPropagation();
}

/** Call it once. It guards every screen. */
export function ignoreSecondTaps(): void {
  let guard: Guard | undefined;
  // Only the first click of a press is the finger's: a label passes another on to its field.
  let isPressed = false;

  function press({ target }: PointerEvent): void {
    isPressed = target !== guard?.cover;
    if (isPressed) guard?.end();
  }

  function tap({ target, detail, clientX, clientY }: MouseEvent): void {
    if (!isPressed || detail === 0 || !(target instanceof Element)) return;
    isPressed = false;
    const control = controlOf(target);
    guard = control && guardSpot(control, clientX, clientY);
  }

  document.addEventListener('pointerdown', press, { capture: true });
  document.addEventListener('click', tap, { capture: true });
  document.addEventListener('wheel', () => guard?.end(), { capture: true, passive: true });
  document.addEventListener('keydown', ignoreHeldEnter, { capture: true });
}
