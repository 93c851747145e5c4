// Whether a key press sends the message.

// Taller than the bar that a tablet shows for a hardware keyboard.
const SHORTEST_SCREEN_KEYBOARD_PIXELS = 120;

export function sends(event) {
  return event.key === "Enter" && !event.shiftKey && !event.isComposing && !isFromScreenKeyboard(event);
}

// Such a keyboard has no Shift+Enter, so its Enter makes the new line that a clue needs.
// No browser says which keyboard was used: this one names no physical key, or covers the page.
function isFromScreenKeyboard(event) {
  if (!matchMedia("(any-pointer: coarse)").matches) return false;
  const covered = document.documentElement.clientHeight - visualViewport.height * visualViewport.scale;
  return !event.code || covered >= SHORTEST_SCREEN_KEYBOARD_PIXELS;
}
