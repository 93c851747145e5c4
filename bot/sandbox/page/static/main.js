// Who is playing, and which chats are on screen.

import { recall, remember } from "./memory.js";
import { element } from "./message.js";
import { Pane } from "./pane.js";
import { post, watch } from "./server.js";

// Most skips end between the two clicks of a double click, and too soon to be seen.
const SHORTEST_SKIP_MILLISECONDS = 600;

const players = document.querySelector("#players");
const privacy = document.querySelector("#privacy input");
const clock = document.querySelector("#clock");
const skips = clock.querySelectorAll("button");
const tabs = document.querySelectorAll("nav button");
const showOptions = document.querySelector("#show-options");
const panes = {
  group: new Pane(document.querySelector("#group"), openLink, endPrivacy),
  private: new Pane(document.querySelector("#private"), openLink, endPrivacy),
};
let world;
let ahead = 0; // of this computer's clock, in milliseconds

function bringForward(name) {
  document.body.dataset.pane = name;
  remember("pane", name);
  for (const tab of tabs) tab.ariaPressed = String(tab.dataset.pane === name);
}

function openLink(address, from) {
  const url = new URL(address.includes("://") ? address : `https://${address}`);
  if (url.host === "t.me" && url.pathname === `/${world.bot}`) {
    bringForward("private");
    panes.private.say(`/start ${url.searchParams.get("start") ?? ""}`);
    panes.private.composer.input.focus();
  } else if (url.host === "t.me" && url.pathname === "/share/url") {
    // Telegram would ask which chat to share it with. Here there is only the group.
    bringForward("group");
    panes.group.say(`${url.searchParams.get("url")}\n${url.searchParams.get("text") ?? ""}`);
  } else {
    from.toast(`In Telegram, this opens ${url}`);
  }
}

function endPrivacy() {
  post("privacy", { on: false }).then(
    () => panes.group.toast("Privacy mode is off. Send it again."),
    (error) => panes.group.toast(error.message),
  );
}

function playerChoice(player, index) {
  // Of two checked radios the later wins, so the first player is only the default.
  const checked = !index || String(player.id) === recall("player");
  const radio = element("input", { type: "radio", name: "player", value: player.id, checked });
  const note = player.admin ? "admin" : player.language !== "en" && player.language;
  return element("label", {}, radio, player.name, note && element("small", {}, note));
}

function showTime() {
  const format = { weekday: "short", hour: "2-digit", minute: "2-digit", timeZone: "UTC" };
  clock.querySelector("time").textContent = `${new Date(Date.now() + ahead).toLocaleString("en-GB", format)} UTC`;
}

function toast(text) {
  panes[document.body.dataset.pane].toast(text);
}

// `disabled` would drop the keyboard's focus.
function showSkipping(isSkipping) {
  for (const button of skips) button.ariaDisabled = String(isSkipping);
  clock.querySelector("time").hidden = isSkipping;
  clock.querySelector("[role=status]").textContent = isSkipping ? "Skipping…" : "";
}

async function skip(button) {
  if (button.ariaDisabled === "true") return;
  showSkipping(true);
  const seen = new Promise((done) => setTimeout(done, SHORTEST_SKIP_MILLISECONDS));
  await post("skip", { by: button.value }).catch((error) => toast(error.message));
  await seen;
  showSkipping(false);
}

function draw() {
  if (!players.querySelector("input")) players.append(...world.players.map(playerChoice));
  const player = world.players.find(({ id }) => String(id) === players.querySelector(":checked").value);
  privacy.checked = world.privacy;
  panes.group.show(world, player, world.chats[world.group]);
  panes.private.show(world, player, world.chats[player.id]);
}

players.onchange = ({ target }) => {
  remember("player", target.value);
  draw();
};
privacy.onchange = () =>
  post("privacy", { on: privacy.checked }).catch((error) => {
    privacy.checked = !privacy.checked;
    toast(error.message);
  });
for (const button of skips) button.onclick = () => skip(button);
setInterval(showTime, 5000);
for (const tab of tabs) tab.onclick = () => bringForward(tab.dataset.pane);
showOptions.onclick = () => (showOptions.ariaExpanded = String(showOptions.ariaExpanded !== "true"));
bringForward(recall("pane") === "private" ? "private" : "group");
watch(
  (latest) => {
    world = latest;
    ahead = 1000 * world.now - Date.now();
    showTime();
    draw();
  },
  () => (document.querySelector("#offline").hidden = false),
);
