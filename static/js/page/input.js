// Keys, links and taps that belong to the page as a whole, and not to one element of a view.
const TAKES_KEYS = "input:not([type=radio], [type=checkbox]), textarea, select";

// `tell` is given each plain key that is not typed into a field.
export function onKey(tell) {
  let wasTold = false;
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey, repeat, target }) => {
    // Chrome's autofill sends a keydown that has no key.
    wasTold = key && !(ctrlKey || metaKey || altKey || repeat || target.closest?.(TAKES_KEYS));
    if (wasTold) tell(key);
  });
  // A key that has moved the focus into a field must not be typed there a second time.
  document.addEventListener("keypress", (event) => {
    if (wasTold && event.target.closest?.(TAKES_KEYS)) event.preventDefault();
  });
}

// `tell` is given the route of a link that is followed. Left to itself, the browser would move the
// focus to any element whose id is the route.
export function onLink(tell) {
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (link.hash !== location.hash) tell(link.hash.slice(1));
  });
}

document.addEventListener("click", ({ target, detail, clientX }) => {
  // A dialog's own box is covered by its content, so this is a tap on the backdrop.
  if (target.matches("dialog")) target.dispatchEvent(new Event("cancel"));
  // Not every browser moves a slider to where it is tapped.
  if (target.matches("input[type=range]") && detail) {
    const { x, width } = target.getBoundingClientRect();
    target.value = Math.round(((clientX - x) / width) * target.max);
    target.dispatchEvent(new Event("input"));
  }
});
