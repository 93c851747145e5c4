// The message box, with its command menu, replies, uploads and inline results.

import { button, element } from "./message.js";

export class Composer {
  #replyTo = null;

  constructor(form, pane) {
    this.pane = pane;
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
      if (event.key === "Escape") this.reset();
    };
    this.input.onkeydown = (event) => {
      // On a touch screen there is no Shift, so Enter makes the new line that a clue needs.
      const sends = !event.shiftKey && !event.isComposing && !matchMedia("(pointer: coarse)").matches;
      if (event.key === "Enter" && sends) {
        event.preventDefault();
        this.#send();
      }
    };
    this.input.oninput = () => this.#suggest();
    this.menu.onclick = () => {
      this.#offer(this.choices.hidden ? this.#commands("/") : []);
      this.choices.firstChild?.focus();
    };
    this.replying.querySelector("button").onclick = () => this.replyTo(null);
    form.querySelector(".attach").onclick = () => file.click();
    file.onchange = async () => {
      if (file.files.length) await pane.upload(file.files[0]);
      file.value = "";
    };
  }

  reset() {
    this.#offer([]);
    this.replyTo(null);
  }

  replyTo(message) {
    this.#replyTo = message?.id;
    this.replying.hidden = !message;
    if (!message) return;
    this.replying.firstElementChild.textContent = `↩ ${message.author.name}: ${message.text.split("\n")[0]}`;
    this.input.focus();
  }

  #send() {
    if (this.input.value.trim()) this.pane.say(this.input.value, this.#replyTo);
    this.#clear();
  }

  #clear() {
    this.input.value = "";
    this.input.rows = 1;
    this.reset();
    this.input.focus();
  }

  async #suggest() {
    const text = this.input.value;
    this.input.rows = Math.min(text.split("\n").length, 5);
    const [first, ...query] = text.split(" ");
    if (first !== `@${this.pane.bot}`) return this.#offer(text ? this.#commands(text) : []);
    const results = (await this.pane.act("inline", { query: query.join(" ") })) ?? [];
    if (this.input.value !== text) return;
    const choose = (index) => () => this.pane.act("choose", { index });
    this.#offer(results.map((result, index) => this.#choice(result.title, result.description, choose(index))));
  }

  #commands(typed) {
    return this.pane.commands
      .filter(({ command }) => `/${command}`.startsWith(typed))
      .map(({ command, description }) => this.#choice(`/${command}`, description, () => this.pane.command(command)));
  }

  #choice(title, description, act) {
    const choice = button("choice", element("b", {}, title), () => {
      act();
      this.#clear();
    });
    choice.append(` ${description ?? ""}`);
    return choice;
  }

  #offer(choices) {
    this.choices.replaceChildren(...choices);
    this.choices.hidden = !choices.length;
    this.menu.ariaExpanded = String(choices.length > 0);
  }
}
