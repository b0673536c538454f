/** Keeps the keys going to the board after a button or dialog, and lets Tab users keep their place. */

/** Elements that have a use of their own for every key. */
export const TYPING = "input:not([type=checkbox]), textarea, select, dialog, [contenteditable]";

export const CONTROLS = "button, a, summary, [type=checkbox]";

/**
 * A control that a pointer pressed gives the focus to the board. One that the keyboard reached
 * keeps it, for Enter and Space, until a digit is typed.
 * @param {() => HTMLElement | null} board the element that takes the board's keys
 */
export function keepKeysOnBoard(board) {
  let byPointer = false;
  /** Whether the latest dialog was opened by a pointer, however it is closed. */
  let outsideByPointer = false;

  function focusBoard() {
    const active = document.activeElement;
    if (document.querySelector("dialog[open]") || active === board()) return;
    // A paused board is hidden and cannot take the focus, which would then be nowhere.
    const target = board();
    if (!target || getComputedStyle(target).visibility === "hidden") return;
    // With no element to come from, the board does not take this for a Tab into it.
    if (active instanceof HTMLElement) active.blur();
    target.focus({ preventScroll: true });
  }

  const isTyping = () => document.activeElement?.closest(TYPING);

  /** @param {Event} event */
  function noteDevice({ type }) {
    byPointer = type === "pointerdown";
    if (!document.querySelector("dialog[open]")) outsideByPointer = byPointer;
  }
  addEventListener("pointerdown", noteDevice, { capture: true });
  addEventListener("keydown", noteDevice, { capture: true });

  addEventListener("click", (event) => {
    const path = event.composedPath();
    const onControl = path.some((node) => node instanceof Element && node.matches(CONTROLS));
    if (byPointer && onControl && !isTyping()) focusBoard();
  });
  addEventListener("change", ({ target }) => {
    if (byPointer && target instanceof HTMLSelectElement) focusBoard();
  });
  addEventListener(
    "close",
    () => {
      const lost = !document.activeElement?.matches(CONTROLS);
      if ((outsideByPointer || lost) && !document.activeElement?.matches(TYPING)) focusBoard();
    },
    { capture: true },
  );
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || !/^\d$/.test(event.key) || isTyping()) return;
    if (event.ctrlKey || event.metaKey || event.target === board()) return;
    focusBoard();
    if (document.activeElement === board())
      board()?.dispatchEvent(new KeyboardEvent("keydown", event));
  });
}
