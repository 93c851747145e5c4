// One chat, as the current player sees it.

import { Composer } from "./composer.js";
import { element, renderMessage } from "./message.js";
import { post } from "./server.js";

const TOAST_MILLISECONDS = 3000;

export class Pane {
  #shown = new Map();
  #toastTimer;
  #pinned = true;

  constructor(root, openLink) {
    root.append(document.querySelector("#pane").content.cloneNode(true));
    this.root = root;
    this.log = root.querySelector(".messages");
    this.composer = new Composer(root.querySelector("form"), this);
    this.log.onscroll = () => {
      this.#pinned = this.log.scrollHeight - this.log.scrollTop - this.log.clientHeight < 80;
    };
    new ResizeObserver(() => this.#followNewest()).observe(this.log);
    this.actions = {
      say: (text) => this.say(text),
      open: (url) => openLink(url, this),
      replyTo: (message) => this.composer.replyTo(message),
      loaded: () => this.#followNewest(),
      tap: async (message, data) => {
        const answer = await this.act("tap", { message: message.id, data });
        if (answer?.text) this.toast(answer.text);
        if (answer?.url) openLink(answer.url, this);
      },
    };
  }

  show(world, player, chat) {
    const isGroup = chat.id === world.group;
    if (player.id !== this.player?.id) this.#startAfresh();
    Object.assign(this, { player, chat, isGroup, bot: world.bot });
    const scope = isGroup ? "all_group_chats" : "all_private_chats";
    this.commands = world.commands[`${scope}/${player.language}`] ?? world.commands[`${scope}/`] ?? [];
    const about = isGroup ? world.players.map(({ name }) => name).join(", ") : `private chat with ${player.name}`;
    this.root.querySelector("h2").replaceChildren(isGroup ? chat.title : `@${world.bot}`, element("small", {}, about));
    this.#update(chat.messages);
    this.#followNewest();
  }

  async act(action, details) {
    return this.#attempt(post(action, { user: this.player.id, chat: this.chat.id, ...details }));
  }

  say(text, replyTo) {
    this.#pinned = true;
    return this.act("say", { text, replyTo });
  }

  command(name) {
    return this.say(this.isGroup ? `/${name}@${this.bot}` : `/${name}`);
  }

  upload(file) {
    const query = new URLSearchParams({ user: this.player.id, chat: this.chat.id, name: file.name });
    return this.#attempt(post(`upload?${query}`, file));
  }

  toast(text) {
    const toast = this.root.querySelector(".toast");
    toast.textContent = text;
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => toast.replaceChildren(), TOAST_MILLISECONDS);
  }

  #attempt(request) {
    return request.catch((error) => this.toast(error.message));
  }

  #startAfresh() {
    this.#shown.clear();
    this.#pinned = true;
    this.log.replaceChildren();
    this.composer.reset();
    this.toast("");
  }

  #update(messages) {
    const present = new Set(messages.map(({ id }) => id));
    for (const [id, { node }] of this.#shown) {
      if (present.has(id)) continue;
      node.remove();
      this.#shown.delete(id);
    }
    for (const message of messages) {
      const old = this.#shown.get(message.id);
      if (old?.edits === message.edits) continue;
      const node = renderMessage(message, message.author.id === this.player.id, this.actions);
      this.#shown.set(message.id, { node, edits: message.edits });
      if (old) replaceKeepingFocus(old.node, node);
      else this.log.append(node);
    }
  }

  #followNewest() {
    if (this.#pinned) this.log.scrollTop = this.log.scrollHeight;
  }
}

// Someone playing by keyboard should stay on the same key when the board is edited.
function replaceKeepingFocus(old, node) {
  const focused = [...old.querySelectorAll(".key")].indexOf(document.activeElement);
  old.replaceWith(node);
  const keys = node.querySelectorAll(".key");
  if (focused >= 0) (keys[focused] ?? keys[0])?.focus({ preventScroll: true });
}
