// A chat's messages are one tab stop, and the arrow keys move within them.

// Flood limits can hold an answer back for a few seconds.
const ANSWER_MILLISECONDS = 10_000;

export class Cursor {
  #log;
  #stop = null;
  #answerDueBy = 0;

  constructor(log) {
    this.#log = log;
    log.addEventListener("focusin", ({ target }) => target.matches("button") && this.#rest(target));
    log.addEventListener("click", ({ target }) => {
      if (target.closest(".key, .text .link")) this.#answerDueBy = performance.now() + ANSWER_MILLISECONDS;
    });
    log.addEventListener("keydown", (event) => this.#steer(event));
  }

  enter(article) {
    entrance(article).focus({ preventScroll: true });
  }

  // Runs `change`, which returns the messages it added, and stays on the same key through it.
  keepThrough(change) {
    const stop = this.#stop;
    const hadFocus = stop === document.activeElement;
    const byKeyboard = stop?.matches(":focus-visible");
    const added = change();
    const newest = this.#log.lastElementChild;
    let next = stop && this.#successor(stop, added);
    const answer = hadFocus && this.#answerAmong(added);
    if (answer && !added.some((article) => article.contains(next))) next = entrance(answer);
    if (!hadFocus && added.length && !newest.contains(next)) next = null;
    this.#rest(next ?? (newest && entrance(newest)));
    if (!hadFocus || this.#stop === stop) return;
    this.#stop?.focus({ preventScroll: true });
    if (answer) answer.scrollIntoView({ block: "nearest" });
    if (answer || byKeyboard) this.#stop?.scrollIntoView({ block: "nearest" });
  }

  // New buttons take the focus only if a press has just asked for them.
  #answerAmong(added) {
    const answer = performance.now() < this.#answerDueBy && added.findLast(firstAction);
    if (answer) this.#answerDueBy = 0;
    return answer;
  }

  // A repost comes first, because the copy that it replaces may stay for a while.
  #successor(control, added) {
    const old = control.closest("article");
    const repost = control.matches(".key") && added.findLast((article) => firstAction(article) === firstAction(old));
    const article = repost || this.#log.querySelector(`[data-id="${old.dataset.id}"]`);
    if (article === old) return control;
    return article && counterpart(control, old, article);
  }

  #rest(control) {
    if (this.#stop) this.#stop.tabIndex = -1;
    if (control) control.tabIndex = 0;
    this.#stop = control;
  }

  #steer(event) {
    if (event.target !== this.#stop || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const move = {
      ArrowLeft: () => this.#along(-1),
      ArrowRight: () => this.#along(1),
      ArrowUp: () => this.#across(-1),
      ArrowDown: () => this.#across(1),
      Home: () => entrance(this.#log.firstElementChild),
      End: () => entrance(this.#log.lastElementChild),
    }[event.key];
    if (!move) return;
    event.preventDefault();
    this.#answerDueBy = 0;
    move()?.focus();
  }

  #along(step) {
    const controls = all(this.#log, "button");
    return controls[controls.indexOf(this.#stop) + step];
  }

  #across(step) {
    const rows = all(this.#log, ".bubble, .keys").map((row) => all(row, "button"));
    const index = rows.findIndex((row) => row.includes(this.#stop));
    const row = rows[index + step];
    return row?.[rows[index].indexOf(this.#stop)] ?? row?.at(-1);
  }
}

function all(root, selector) {
  return [...root.querySelectorAll(selector)];
}

function entrance(article) {
  return article.querySelector(".key") ?? article.querySelector("button");
}

function firstAction(article) {
  return article.querySelector(".key")?.value;
}

// The button that does the same, or else the one in the same place.
function counterpart(control, old, article) {
  const kind = control.matches(".key") ? ".key" : ".bubble button";
  const candidates = all(article, kind);
  const alike = control.value && candidates.find(({ value }) => value === control.value);
  return alike || (candidates[all(old, kind).indexOf(control)] ?? entrance(article));
}
