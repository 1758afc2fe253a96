import { type BracketPicture, bracketPng } from "@rookery/render/bracket-picture";
import { speaker } from "@rookery/words";
import type { Upload } from "../discord/message.js";

export function drawBracket(picture: BracketPicture & { readonly locale: string }): Upload {
  const say = speaker(picture.locale);
  return { name: "bracket.png", data: bracketPng(say, picture), description: say("bracket.picture") };
}
