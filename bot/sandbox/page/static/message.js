// One message as DOM. Text only ever becomes text nodes, never markup.

const TAGS = { bold: "b", italic: "i", underline: "u", strikethrough: "s", code: "code", pre: "pre" };

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function button(className, label, onclick) {
  return element("button", { type: "button", className, onclick }, label);
}

// Entities come outermost first, and their offsets count UTF-16 units, as JavaScript does.
function formatted(text, entities, start, end, actions) {
  const nodes = [];
  let at = start;
  entities.forEach((entity, index) => {
    if (entity.offset < at || entity.offset >= end) return;
    const stop = entity.offset + entity.length;
    const inside = formatted(text, entities.slice(index + 1), entity.offset, stop, actions);
    nodes.push(text.slice(at, entity.offset), wrap(entity, text.slice(entity.offset, stop), inside, actions));
    at = stop;
  });
  return [...nodes, text.slice(at, end)];
}

function wrap(entity, text, inside, actions) {
  if (entity.type === "bot_command") return button("link", text, () => actions.say(text));
  if (entity.type === "url" || entity.type === "text_link") return link(inside, () => actions.open(entity.url ?? text));
  if (entity.type === "text_mention") return link(inside, () => actions.showProfile(entity.user));
  return element(TAGS[entity.type] ?? "span", {}, ...inside);
}

function link(inside, onclick) {
  return button("link", element("span", {}, ...inside), onclick);
}

function key(message, spec, actions) {
  const press = () => (spec.url ? actions.open(spec.url) : actions.tap(message, spec.callback_data));
  const node = button(`key ${spec.style ?? ""} ${spec.url ? "leaves" : ""}`, spec.text, press);
  node.value = spec.url ?? spec.callback_data ?? spec.text;
  return node;
}

function withheldNote(actions) {
  const turnOff = button("link", "turn the mode off", actions.endPrivacy);
  return element("small", { className: "withheld" }, "Privacy mode kept this from the bot. Reply to the bot with ↩, or ", turnOff, ".");
}

export function renderMessage(message, isOwn, actions) {
  const { author, quote, text } = message;
  const reply = button("reply", "↩", () => actions.replyTo(message));
  reply.ariaLabel = `Reply to ${author.name}`;
  const bubble = element(
    "div",
    { className: "bubble" },
    element("div", { className: "author" }, element("bdi", {}, author.name), message.viaBot && " via the bot", message.pinned && " 📌", reply),
    quote && element("blockquote", {}, `${quote.name}: ${quote.text}`),
    message.photo && element("img", { src: message.photo, alt: "A picture from the bot", onload: actions.loaded }),
    message.document && element("div", {}, element("a", { href: message.file, download: message.document }, `📄 ${message.document}`)),
    element("div", { className: "text" }, ...formatted(text, message.entities, 0, text.length, actions)),
    message.withheld && withheldNote(actions),
  );
  const rows = message.keyboard.map((row) =>
    element("div", { className: "keys" }, ...row.map((spec) => key(message, spec, actions))),
  );
  const article = element("article", { className: isOwn ? "own" : "" }, bubble, ...rows);
  article.dataset.id = message.id;
  // The cursor picks the one tab stop. A <pre> that scrolls would otherwise be one too.
  for (const node of article.querySelectorAll("button, pre")) node.tabIndex = -1;
  return article;
}
