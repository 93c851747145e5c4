// The message box, with its command menu, replies, uploads and inline results.

import { Draft } from "./draft.js";
import { sends } from "./enter.js";
import { button, element } from "./message.js";

export class Composer {
  #drafts = new Map();
  #draft;

  constructor(form, pane) {
    this.pane = pane;
    this.form = form;
    this.input = form.querySelector("textarea");
    this.choices = form.querySelector(".choices");
    this.replying = form.querySelector(".replying");
    this.menu = form.querySelector(".menu");
    const file = form.querySelector("[type=file]");

    form.onsubmit = (event) => {
      event.preventDefault();
      this.#send();
    };
    form.onkeydown = (event) => {
      if (event.key !== "Escape") return this.#steer(event);
      this.#offer([]);
      this.replyTo(null);
    };
    this.input.onkeydown = (event) => {
      if (!sends(event)) return;
      event.preventDefault();
      this.#send();
    };
    this.input.oninput = () => this.#typed();
    form.querySelector(".new-line").onclick = () => {
      this.input.setRangeText("\n", this.input.selectionStart, this.input.selectionEnd, "end");
      this.input.focus();
      this.#typed();
    };
    this.menu.onclick = () => {
      this.#offer(this.choices.hidden ? this.#commands("/", (act) => this.#keepDraft(act)) : []);
      this.choices.firstChild?.focus();
    };
    this.replying.querySelector("button").onclick = () => this.replyTo(null);
    form.querySelector(".attach").onclick = () => file.click();
    file.onchange = async () => {
      if (file.files.length) await pane.upload(file.files[0]);
      file.value = "";
    };
  }

  switchTo(player, chat) {
    if (!this.#drafts.has(player.id)) this.#drafts.set(player.id, new Draft(player, chat));
    this.#draft = this.#drafts.get(player.id);
    this.form.inert = false;
    this.#offer([]);
    this.#draw();
  }

  replyTo(message) {
    this.#draft.replyTo = message;
    this.#draw();
    this.input.focus();
  }

  #draw() {
    const { text, replyTo } = this.#draft;
    if (this.input.value !== text) this.input.value = text;
    this.input.rows = Math.min(text.split("\n").length, 5);
    this.replying.hidden = !replyTo;
    this.replying.firstElementChild.textContent = replyTo && `↩ ${replyTo.author.name}: ${replyTo.text.split("\n")[0]}`;
  }

  #send() {
    this.#spendDraft(({ text, replyTo }) => !text.trim() || this.pane.say(text, replyTo?.id));
  }

  // The box empties at once, ready for the next message, and gets its text back if `act` fails.
  async #spendDraft(act) {
    const draft = this.#draft;
    const taken = draft.take();
    this.#offer([]);
    this.#draw();
    this.input.focus();
    if (await act(taken)) return;
    draft.putBack(taken);
    this.#draw();
  }

  // What was typed is no part of a command from the menu.
  #keepDraft(act) {
    this.#offer([]);
    // Focus in the box would raise an on-screen keyboard over the answer.
    (matchMedia("(pointer: coarse)").matches ? this.menu : this.input).focus();
    act();
  }

  #steer(event) {
    const choices = [...this.choices.children];
    if (!choices.length || event.isComposing || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const at = choices.indexOf(event.target);
    const ends = at < 0 ? {} : { Home: 0, End: -1 }; // In the box, these move the caret.
    const to = { ArrowDown: (at + 1) % choices.length, ArrowUp: Math.max(at, 0) - 1, ...ends }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choices.at(to).focus();
  }

  #typed() {
    this.#draft.text = this.input.value;
    this.#draw();
    this.#suggest();
  }

  async #suggest() {
    const draft = this.#draft;
    const { text } = draft;
    const [first, ...query] = text.split(" ");
    if (first !== `@${this.pane.bot}`) return this.#offer(text ? this.#commands(text, (act) => this.#spendDraft(act)) : []);
    const results = (await this.pane.act("inline", { query: query.join(" ") })) ?? [];
    if (this.#draft !== draft || draft.text !== text) return;
    const choose = (index) => () => this.#spendDraft(() => this.pane.act("choose", { index }));
    this.#offer(results.map((result, index) => this.#choice(result.title, result.description, choose(index))));
  }

  #commands(typed, run) {
    return this.pane.commands
      .filter(({ command }) => `/${command}`.startsWith(typed))
      .map(({ command, description }) => this.#choice(`/${command}`, description, () => run(() => this.pane.command(command))));
  }

  #choice(title, description, onclick) {
    const choice = button("choice", element("b", {}, title), onclick);
    choice.append(` ${description ?? ""}`);
    return choice;
  }

  #offer(choices) {
    this.choices.replaceChildren(...choices);
    this.choices.hidden = !choices.length;
    this.menu.ariaExpanded = String(choices.length > 0);
  }
}
