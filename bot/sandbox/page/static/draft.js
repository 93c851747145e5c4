// What one player has typed in one chat, and not yet sent.

import { recall, remember } from "./memory.js";

export class Draft {
  // Not kept over a reload: a restarted sandbox gives the same ids to other messages.
  replyTo = null;
  #name;
  #text;

  constructor(player, chat) {
    this.#name = `draft/${player.id}/${chat.id}`;
    this.#text = recall(this.#name) ?? "";
  }

  get text() {
    return this.#text;
  }

  set text(text) {
    this.#text = text;
    remember(this.#name, text);
  }

  take() {
    const taken = { text: this.text, replyTo: this.replyTo };
    this.text = "";
    this.replyTo = null;
    return taken;
  }

  // More may have been typed since it was taken.
  putBack({ text, replyTo }) {
    this.text = [text, this.text].filter(Boolean).join("\n");
    this.replyTo ??= replyTo;
  }
}
