import { find, findAll, onRender, phrase } from "./dom.js";
import { stayAwake } from "./stay-awake.js";

/** In hundredths of the screen's height. The smallest can still be read from the back of a room. */
const TYPE_SIZES: readonly number[] = [6, 5.4, 4.8, 4.2, 3.7, 3.3, 3, 2.7, 2.4];
/** In multiples of the type size. */
const ROW_HEIGHTS: readonly number[] = [2.6, 2.3, 2, 1.75];
const PAGE_MILLISECONDS = 10_000;
/** More would be too small to follow from the back of a room. */
const BOARDS_PER_PAGE = 24;
/** A board with its two names and the gaps around it, in widths of the board. */
const GLANCE = { width: 1.08, height: 1.34 } as const;

let page = 0;

/** Columns that find no room run off to the right, each screenful of them a page. */
function pagesIn(screen: HTMLElement): number {
  return Math.ceil(screen.scrollWidth / screen.clientWidth - 0.01);
}

/** The largest that keeps the list on one page, or else the smallest. */
function setLargest(screen: HTMLElement, property: string, sizes: readonly number[]): void {
  for (const size of sizes) {
    document.documentElement.style.setProperty(property, String(size));
    if (pagesIn(screen) <= 1) return;
  }
}

/** Sets a name that is too long in two smaller lines. Cut short, it could be taken for somebody else's. */
function fitNames(): void {
  const names = findAll("#screen .who");
  for (const name of names) name.classList.remove("long");
  const shares = names.map(({ clientWidth, scrollWidth }) => clientWidth / scrollWidth);
  for (const [index, name] of names.entries()) {
    const share = shares[index] ?? 1;
    if (share >= 1) continue;
    name.classList.add("long");
    name.style.setProperty("--share", String(share));
  }
}

function showPageNumber(pages: number): void {
  find("#sheet-number")?.replaceChildren(pages > 1 ? phrase("pageNumber", { page: page + 1, pages }) : "");
}

/** Shares the boards evenly among the pages, in as many columns as makes them largest. */
function layOutWall(wall: HTMLElement): void {
  const glances = findAll(".glance");
  const pages = Math.ceil(glances.length / BOARDS_PER_PAGE);
  const count = Math.ceil(glances.length / pages);
  page %= pages;
  for (const [index, glance] of glances.entries()) glance.hidden = Math.floor(index / count) !== page;
  const sizes = Array.from({ length: count }, (_, index) =>
    Math.min(
      wall.clientWidth / (index + 1) / GLANCE.width,
      wall.clientHeight / Math.ceil(count / (index + 1)) / GLANCE.height,
    ),
  );
  document.documentElement.style.setProperty("--glance", `${Math.floor(Math.max(...sizes))}px`);
  showPageNumber(pages);
}

function layOutList(screen: HTMLElement): void {
  const { style, dataset } = document.documentElement;
  dataset.columns = "filled";
  style.setProperty("--shift", "0");
  style.removeProperty("--row");
  setLargest(screen, "--type", TYPE_SIZES);
  const pages = pagesIn(screen);
  const isOneColumn = (screen.lastElementChild as HTMLElement | null)?.offsetLeft === find("#screen li")?.offsetLeft;
  if (pages === 1) {
    dataset.columns = isOneColumn ? "one" : "even";
    setLargest(screen, "--row", ROW_HEIGHTS);
  }
  fitNames();
  page %= pages;
  style.setProperty("--shift", String(page));
  showPageNumber(pages);
}

function layOut(): void {
  const [wall, screen] = [find(".wall"), find("#screen")];
  if (wall) layOutWall(wall);
  if (screen) layOutList(screen);
}

function turnPage(): void {
  page++;
  layOut();
}

export function fillScreen(): void {
  onRender(layOut);
  addEventListener("resize", layOut);
  setInterval(turnPage, PAGE_MILLISECONDS);
  addEventListener("keydown", ({ key }) => (key === " " || key === "ArrowRight") && turnPage());
  stayAwake();
}
