import { counted } from "@rookery/render/words";

/** Discord makes a link of an invitation even without `https://`. */
const INVITE_HOST: RegExp = /discord(?:app)?\.\w+(?=\/)/gi;

/** Users' text as it must appear in a message: it formats nothing, links nowhere and mentions nobody. */
export function plain(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\*_~`|[\]<>#]/g, "\\$&")
    .replace(/^( ?\d+)\./, "$1\\.")
    .replace(/^ ?-/, "\\-")
    .replace(/@(?=everyone|here)|:(?=\/\/)/g, "$&\u200b")
    .replace(INVITE_HOST, "$&\u200b");
}

export function bold(text: string): string {
  return `**${plain(text.trim())}**`;
}

/** Shortens to `limit` UTF-16 units, which is never more than Discord counts. Clip first, then escape. */
export function clip(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Something that a member typed, quoted back to them. */
export function quoted(typed: string): string {
  return `“${plain(clip(typed, 60))}”`;
}

export function mention(accountId: string): string {
  return `<@${accountId}>`;
}

export function channelLink(channelId: string): string {
  return `<#${channelId}>`;
}

/** Shown in each reader's own zone: `f` is date and time, `t` the time alone, `D` the date alone, `R` relative. */
export function timestamp(time: number, style: "f" | "F" | "t" | "D" | "R" = "f"): string {
  return `<t:${Math.floor(time / 1000)}:${style}>`;
}

export function signed(amount: number): string {
  const rounded = Math.round(amount);
  return rounded < 0 ? `−${-rounded}` : `+${rounded}`;
}

const LISTS: Readonly<Record<"and" | "or", Intl.ListFormat>> = {
  and: new Intl.ListFormat("en"),
  or: new Intl.ListFormat("en", { type: "disjunction" }),
};

export function list(items: readonly string[], joiner: "and" | "or" = "and"): string {
  return LISTS[joiner].format(items);
}

export function lines(...parts: readonly (string | false | null | undefined)[]): string {
  return parts
    .filter((part) => typeof part === "string")
    .join("\n")
    .trim();
}

/** As many whole items as fit in `limit` characters, and how many were left out of `total`. */
export function fitted(
  items: readonly string[],
  limit: number,
  total: number = items.length,
  separator: string = "\n",
): string {
  let room = limit - 20;
  const shown = items.filter((item) => {
    room -= item.length + separator.length;
    return room >= 0;
  });
  return [...shown, ...(shown.length < total ? [`…and ${total - shown.length} more`] : [])].join(separator);
}

export function duration(milliseconds: number): string {
  const minutes = Math.round(milliseconds / 60_000);
  if (minutes % 1440 === 0) return counted(minutes / 1440, "day");
  return minutes % 60 === 0 ? counted(minutes / 60, "hour") : counted(minutes, "minute");
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
