import { configureClub } from "@rookery/club/clubs";
import { speaker } from "@rookery/words";
import { loadChatLanguage } from "@rookery/words/chat";
import { idsOf } from "../authority-ids.js";
import { AT_ONCE, type Reply, requests, type Values } from "../authority-requests.js";
import { dump, putBack, watchWrites } from "../database.js";
import { DAY, type Member, MINUTE } from "../events.js";
import { startClub } from "../harness.js";
import { populate } from "../populated.js";
import { NONSENSE, SCENES } from "./scenes.js";

/** Something that the bot showed: the field of Discord's that held it, or else a page or a file. */
export interface Shown {
  field: string;
  text: string;
  /** The request that led to it. */
  after: string;
}

const WORDED = /^(content|title|description|name|label|placeholder|text)$/;
const DEEPEST = 3;

function* textsOf(value: unknown, path: string): Generator<[field: string, text: string]> {
  for (const [key, inner] of Object.entries(value ?? {})) {
    const field = Array.isArray(value) ? path : `${path}.${key}`;
    if (typeof inner === "object") yield* textsOf(inner, field);
    else if (WORDED.test(key) || field.endsWith("fields.value")) yield [field, inner];
  }
}

/**
 * Fills a club that posts in this language while its members still read English. Then they take the language too, send
 * every command and action, also mistyped, and try each button, menu, form and link that they have not met before. Then
 * come the scenes and chat, and at last time passes.
 */
export async function tour(language: string) {
  const shown: Shown[] = [];
  let after = "filling the club";
  let isPrivateToo = false;
  const club = await startClub({
    members: ["Director"],
    links: true,
    onRequest({ path, body }) {
      if (path.endsWith("/commands") || (!isPrivateToo && /\/(webhooks|interactions)\//.test(path))) return;
      for (const [field, text] of textsOf(body, "")) shown.push({ field, text, after });
    },
  });
  const { services } = club.application;
  const manager = { clubId: club.guild.id, accountId: club.guild.member(0).id, managesServer: true };
  await configureClub(services, manager as never, { language, erasedName: speaker(language)("privacy.erasedName") });
  const home = await populate(club);
  const stranger = home.guild.addMember("Stranger");
  for (const member of home.guild.members) member.setLocale(language);
  isPrivateToo = true;

  const read = () => dump(services.store, ["uptime"]);
  const start = await read();
  const wasWritten = await watchWrites(services.store, Object.keys(start));
  const ids = idsOf(start, home);
  const met = new Set<string>();
  /** A page of one kind is another for each kind of event. */
  let scene = "";
  /** Ids and numbers differ between screens of one kind. */
  const isNew = (what: string) => {
    const kind = what.replace(/(?<=\/)[\w.-]{14,}|(?<=:)([0-9a-z]{14}|[0-9a-f-]{36})\b|\d+/g, "");
    return !met.has(kind) && met.add(kind);
  };

  function resolved(values: Values): Values {
    const resolve = (value: unknown) =>
      value === "@eve" ? home.eve : typeof value === "string" && value.startsWith("$") ? ids[value.slice(1)] : value;
    return Object.fromEntries(Object.entries(values).map(([key, value]) => [key, resolve(value)]));
  }

  async function takeBack() {
    if (await wasWritten()) await putBack(services.store, start, await read());
    await wasWritten();
  }

  async function browse(url: string) {
    if (!url.startsWith(club.application.webUrl) || /\/assets\/|\.(svg|ics|pgn|trf)$/.test(url)) return;
    if (!isNew(`${scene} ${url}`)) return;
    const response = await fetch(url);
    const html = await response.text();
    if (url.endsWith(".csv")) return void shown.push({ field: "file", text: html, after: url });
    const spoken = [...html.matchAll(/ (?:aria-label|title|placeholder|alt)="([^"]*)"/g)].map(([, words]) => words);
    const forScripts = [...html.matchAll(/ data-words="([^"]*)"/g)].flatMap(([, json]) =>
      Object.values(JSON.parse(json!.replaceAll("&quot;", '"'))),
    );
    const visible = html.replace(/<(script|style).*?<\/\1>|<[^>]*>|\{&quot;.*\}/g, " ");
    shown.push({
      field: "page",
      text: [visible, ...spoken, ...forScripts].join(" ").replace(/&#?\w+;/g, " "),
      after: url,
    });
    shown.push({ field: "lang", text: /<html lang="(.*?)"/.exec(html)?.[1] ?? "", after: url });
    for (const [, href] of html.matchAll(/ href="([^"#]+)/g)) await browse(new URL(href!, response.url).href);
  }

  async function look({ messages }: Reply) {
    for (const { files, buttons } of messages.flatMap((each) => (each.deleted ? [] : each.current()))) {
      for (const { name, text } of files) if (name.endsWith(".csv")) shown.push({ field: "file", text, after });
      for (const { url } of buttons) if (url) await browse(url);
    }
  }

  async function explore(member: Member, reply: Reply, depth: number): Promise<void> {
    await club.settle();
    if (depth > DEEPEST) return;
    await look(reply);
    const next = async (sent: Promise<Reply>) => explore(member, await sent, depth + 1);
    // A form is sent back as it came, which only one with every needed field filled in can be.
    const fields = reply.modal?.components.map((each) => ("component" in each ? each.component : undefined)) ?? [];
    if (fields.length > 0 && fields.every((field) => !field?.required || ("value" in field && field.value)))
      await next(member.submit(reply, {}, AT_ONCE));
    for (const message of reply.messages.flatMap((each) => (each.deleted ? [] : each.current()))) {
      for (const { custom_id: id, label, disabled } of message.buttons)
        if (id && !disabled && isNew(`${id} ${label}`)) await next(member.raw({ button: id }, AT_ONCE));
      for (const { custom_id: id, ...menu } of message.selects) {
        const options = "options" in menu && !menu.disabled ? menu.options : [];
        // Each setting has a screen of its own. Of other menus, one choice shows as much as any.
        for (const { value } of id.includes(":ev-setting:") ? options : options.slice(0, 1))
          if (isNew(`${id} ${value}`)) await next(member.raw({ select: id, values: [value] }, AT_ONCE));
      }
    }
  }

  for (const request of requests()) {
    const { name, who, completed } = request;
    const values = resolved(request.values);
    const member = { anyone: home.ben, self: home.dee, ben: home.ben, director: home.director, manager: home.director }[
      who
    ];
    after = name;
    for (const option of completed)
      if (isNew(`${name.split(" ")[0]} ${option}`)) await member.complete(name, option, "", values as never);
    if (who === "ben") await request.send(stranger, values);
    for (const option of request.typed) {
      if (!isNew(`mistyped ${name.split(" ")[0]} ${option}`)) continue;
      await request.send(member, { ...values, [option]: NONSENSE });
      await club.settle();
      await takeBack();
    }
    // A change of language would outlast the putting back.
    if (name === "club-language") continue;
    await explore(member, await request.send(member, values), 0);
    await takeBack();
  }
  for (const [name, play] of Object.entries(SCENES)) {
    scene = name;
    await play(async (command, values = {}, member = home.director) => {
      after = `${name} /${command}`;
      await look(await home.run(member, command, resolved(values)));
    }, home);
    await takeBack();
  }
  // A club of any language understands English. The first phrase waits for the model to be trained.
  await home.ben.say("@Rookery what can you do", { timeoutMs: 120_000 });
  for (const [intent, patterns] of Object.entries((await loadChatLanguage("en")).phrases)) {
    const phrase = patterns.split(/[;\n]/).findLast((each) => /^[a-z ]{8,}$/.test(each));
    after = `chat ${intent}`;
    if (phrase) await home.ben.say(`@Rookery ${phrase}`, { timeoutMs: 1500 }).catch(() => "no answer");
    await club.pass(MINUTE);
    await takeBack();
  }
  after = "nine days";
  await club.pass(9 * DAY);
  return shown;
}
