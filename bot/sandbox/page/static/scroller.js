// Follows the newest message, or, for a reader who has scrolled up, marks what came below.

const NEAR_THE_END_PIXELS = 80;
const GLIMPSE_PIXELS = 40;

export class Scroller {
  #log;
  #marker;
  #pinned = true;
  #unseen = [];

  constructor(log, marker, onArrival) {
    this.#log = log;
    this.#marker = marker;
    log.onscroll = () => {
      this.#pinned = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END_PIXELS;
      this.#mark();
    };
    marker.onclick = () => {
      const article = this.#article(this.#unseen[0]);
      article.scrollIntoView({ block: "start" });
      onArrival(article);
    };
    new ResizeObserver(() => this.follow()).observe(log);
  }

  pin() {
    this.#pinned = true;
    this.follow();
  }

  follow(added = []) {
    if (this.#pinned) this.#log.scrollTop = this.#log.scrollHeight;
    this.#unseen.push(...added.map((article) => article.dataset.id));
    this.#mark();
  }

  #article(id) {
    return this.#log.querySelector(`[data-id="${id}"]`);
  }

  #mark() {
    const fold = this.#log.getBoundingClientRect().bottom - GLIMPSE_PIXELS;
    // On a phone the other chat is not laid out, so nothing in it has been seen.
    const isUnseen = (article) => article && (!this.#log.clientHeight || article.getBoundingClientRect().top > fold);
    this.#unseen = this.#pinned ? [] : this.#unseen.filter((id) => isUnseen(this.#article(id)));
    const count = this.#unseen.length;
    this.#marker.hidden = !count;
    this.#marker.textContent = `↓ ${count} new ${count === 1 ? "message" : "messages"}`;
  }
}
