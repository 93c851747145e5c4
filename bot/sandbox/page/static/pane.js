// One chat, as the current player sees it.

import { Composer } from "./composer.js";
import { Cursor } from "./cursor.js";
import { element, renderMessage } from "./message.js";
import { Scroller } from "./scroller.js";
import { post } from "./server.js";
import { WordBar } from "./word.js";

const TOAST_MILLISECONDS = 3000;

export class Pane {
  #shown = new Map();
  #toastTimer;
  #cursor;
  #scroller;
  #wordBar;
  #start;
  #isStarting = false;

  constructor(root, openLink, endPrivacy) {
    root.append(document.querySelector("#pane").content.cloneNode(true));
    this.root = root;
    this.log = root.querySelector(".messages");
    this.composer = new Composer(root.querySelector("form"), this);
    this.#cursor = new Cursor(this.log);
    this.#scroller = new Scroller(this.log, root.querySelector(".unread"), (article) => this.#cursor.enter(article));
    this.#wordBar = new WordBar(this.log, root.querySelector(".word"), (article) => this.#cursor.enter(article));
    this.#start = root.querySelector(".start");
    this.#start.querySelector("button").onclick = async () => {
      if (this.#isStarting) return;
      this.#isStarting = true;
      if (!(await this.command("start"))) this.#isStarting = false;
    };
    this.actions = {
      endPrivacy,
      say: (text) => this.say(text),
      open: (url) => openLink(url, this),
      replyTo: (message) => this.composer.replyTo(message),
      showProfile: (user) => this.toast(`In Telegram, this opens the profile of ${user.first_name}`),
      loaded: () => this.#scroller.follow(),
      tap: async (message, data) => {
        const tapper = this.player.id;
        const answer = await this.act("tap", { message: message.id, data });
        if (this.player.id !== tapper) return;
        if (answer?.text) this.toast(answer.text);
        if (answer?.url) openLink(answer.url, this);
      },
    };
  }

  show(world, player, chat) {
    const isGroup = chat.id === world.group;
    if (player.id !== this.player?.id) this.#startAfresh(player, chat);
    Object.assign(this, { player, chat, isGroup, bot: world.bot });
    const groupScope = player.admin ? "all_chat_administrators" : "all_group_chats";
    const scope = isGroup ? groupScope : "all_private_chats";
    this.commands = world.commands[`${scope}/${player.language}`] ?? world.commands[`${scope}/`] ?? [];
    const about = isGroup ? `a group of ${world.players.map(({ name }) => name).join(", ")}` : `private chat with ${player.name}`;
    this.composer.input.placeholder = `Message as ${player.name}`;
    this.root.querySelector("h2").replaceChildren(isGroup ? chat.title : `@${world.bot}`, element("small", {}, about));
    this.#cursor.keepThrough(() => {
      const added = this.#update(chat.messages);
      this.#scroller.follow(added);
      return added;
    });
    this.#wordBar.update();
    this.#start.hidden = isGroup || chat.messages.length > 0;
    if (this.#isStarting) this.#enterGreeting();
  }

  async act(action, details) {
    return this.#attempt(post(action, { user: this.player.id, chat: this.chat.id, ...details }));
  }

  say(text, replyTo) {
    this.#scroller.pin();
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

  // Start has gone, and the focus with it.
  #enterGreeting() {
    const greeting = this.log.querySelector("article:not(.own)");
    if (!greeting) return;
    this.#isStarting = false;
    if (document.activeElement.matches("body, .start button")) this.#cursor.enter(greeting);
  }

  #startAfresh(player, chat) {
    this.#isStarting = false;
    this.#shown.clear();
    this.log.replaceChildren();
    this.#scroller.pin();
    this.composer.switchTo(player, chat);
    this.toast("");
  }

  #update(messages) {
    const present = new Set(messages.map(({ id }) => id));
    for (const [id, { node }] of this.#shown) {
      if (present.has(id)) continue;
      node.remove();
      this.#shown.delete(id);
    }
    const added = [];
    for (const message of messages) {
      const old = this.#shown.get(message.id);
      if (old?.edits === message.edits) continue;
      const node = renderMessage(message, message.author.id === this.player.id, this.actions);
      this.#shown.set(message.id, { node, edits: message.edits });
      if (old) old.node.replaceWith(node);
      else added.push(node);
    }
    this.log.append(...added);
    return added;
  }
}
