import type { PageChannel, PageMember, PageState } from "../page/protocol.js";
import { avatar, byId, h, redraw } from "./dom.js";
import { addressOf, send } from "./session.js";

const SYMBOLS = { text: "#", thread: "↳", dm: "@" } as const;
const ARCHIVED_SHOWN = 3;

let lastRead: Map<string, string | undefined> | undefined;

function drawChannels({ channels, channel: open }: PageState): void {
  lastRead ??= new Map(channels.map(({ id, lastMessageId }) => [id, lastMessageId]));
  lastRead.set(open.id, open.lastMessageId);
  const isUnread = ({ id, lastMessageId }: PageChannel): boolean => lastRead?.get(id) !== lastMessageId;
  const link = (channel: PageChannel): HTMLElement =>
    h(
      `a.channel.${channel.kind}-channel.${isUnread(channel) ? "unread" : ""}.${channel.archived ? "archived" : ""}`,
      {
        href: addressOf({ channel: channel.id }),
        title: channel.name,
        ariaCurrent: channel.id === open.id ? "page" : null,
      },
      h("span.symbol", { ariaHidden: "true" }, SYMBOLS[channel.kind]),
      h("span.name", {}, channel.name),
    );
  const withThreads = (parent: PageChannel): PageChannel[] => {
    const threads = channels.filter(({ parentId }) => parentId === parent.id);
    const recent = threads.filter(({ archived }) => archived).slice(-ARCHIVED_SHOWN);
    return [
      parent,
      ...threads.filter((thread) => !thread.archived || recent.includes(thread) || thread.id === open.id),
    ];
  };
  const direct = channels.filter(({ kind }) => kind === "dm");
  redraw(byId("channels"), [channels, location.hash], () => [
    h("h2", {}, "Text channels"),
    ...channels
      .filter(({ kind }) => kind === "text")
      .flatMap(withThreads)
      .map(link),
    direct.length > 0 && h("h2", {}, "Direct messages"),
    ...direct.map(link),
  ]);
  byId("menu").classList.toggle("unread", channels.some(isUnread));
}

function drawMembers({ members, viewer, bot }: PageState): void {
  const link = (member: PageMember): HTMLElement =>
    h(
      "a.member",
      { href: addressOf({ member: member.id }), ariaCurrent: member.id === viewer.id ? "true" : null },
      avatar(member),
      h("span.name", {}, member.name, h("span.hint", {}, member.roles.join(", "))),
      member.id === viewer.id && h("span.badge", {}, "YOU"),
    );
  redraw(byId("members"), [members, bot, location.hash], () => [
    h("h2", {}, "App"),
    h(
      "div.member",
      {},
      avatar(bot, true),
      h("span.name", {}, bot.name, h("span.hint", {}, bot.online ? "Online" : "Offline")),
    ),
    h("h2", {}, "Members: pick one to be"),
    ...members.map(link),
  ]);
  redraw(byId("viewer"), [members, viewer], () =>
    members.map(({ id, name }) => h("option", { value: id, selected: id === viewer.id }, name)),
  );
  redraw(byId("viewer-avatar"), viewer, () => [avatar(viewer)]);
}

function drawLanguages({ locale, locales }: PageState): void {
  const ownName = (tag: string): string => new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  redraw(byId("locale"), locale, () =>
    locales.map((tag) => h("option", { value: tag, selected: tag === locale }, ownName(tag))),
  );
}

export function drawSidebars(state: PageState): void {
  const { guildName, channel, bot } = state;
  document.title = `${channel.name} · ${bot.name} sandbox`;
  byId("guild").textContent = guildName;
  redraw(byId("place"), [channel.id, channel.name, channel.archived], () => [
    h("span.symbol", { ariaHidden: "true" }, SYMBOLS[channel.kind]),
    h("span.name", {}, channel.name),
    channel.archived && h("span.hint", {}, "archived"),
  ]);
  drawChannels(state);
  drawMembers(state);
  drawLanguages(state);
}

byId<HTMLSelectElement>("viewer").onchange = () => {
  location.hash = addressOf({ member: byId<HTMLSelectElement>("viewer").value });
};
byId<HTMLSelectElement>("locale").onchange = async () => {
  await send({ kind: "locale", locale: byId<HTMLSelectElement>("locale").value });
  // Times and the commands' descriptions are all drawn anew.
  location.reload();
};
byId("menu").onclick = () => document.body.classList.add("drawer-open");
for (const id of ["shade", "channels"]) byId(id).onclick = () => document.body.classList.remove("drawer-open");
