// Keeps a running game's word in sight while its board is scrolled away.

// The paragraph of a board's fixed-width text that has a blank for a letter.
const WORD = /^(?:.+\n)*.*(?:(?<![\p{L}\p{N}])_(?![\p{L}\p{N}])|◌|(?<=\p{sc=Hangul})_|_\p{sc=Hangul}).*(?:\n.+)*/mu;

export class WordBar {
  #log;
  #bar;
  #word = null;

  constructor(log, bar, onArrival) {
    this.#log = log;
    this.#bar = bar;
    log.addEventListener("scroll", () => this.#draw());
    new ResizeObserver(() => this.#draw()).observe(log);
    bar.onclick = () => {
      const board = this.#word.startContainer.parentElement.closest("article");
      board.scrollIntoView({ block: "start" });
      onArrival(board);
    };
  }

  update() {
    const blocks = this.#log.querySelectorAll("article:has(.key) :is(pre, code)");
    this.#word = [...blocks].flatMap((block) => [...block.childNodes]).map(wordIn).findLast(Boolean);
    const text = this.#word?.toString() ?? "";
    this.#bar.textContent = text;
    this.#bar.ariaLabel = `Go to the board: ${text}`;
    this.#draw();
  }

  #draw() {
    const word = this.#word?.getBoundingClientRect();
    const view = this.#log.getBoundingClientRect();
    this.#bar.hidden = !word || (word.top >= view.top && word.bottom <= view.bottom);
  }
}

function wordIn(node) {
  const match = node instanceof Text && WORD.exec(node.data);
  if (!match) return null;
  const range = new Range();
  range.setStart(node, match.index);
  range.setEnd(node, match.index + match[0].length);
  return range;
}
