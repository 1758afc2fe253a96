import { type Scored, Scorer, VERDICTS } from "@rookery/bot/chat-score";
import { decodeText } from "@rookery/text";
import { languageOf } from "@rookery/words";
import type { Command } from "commander";
import { CliError } from "../failure.js";
import { type FileReport, runFileTool } from "../file-tool.js";

function scoreFile(scorer: Scorer, bytes: Uint8Array): FileReport {
  const phrases: (Scored & { readonly line: number; readonly text: string })[] = [];
  for (const [index, line] of decodeText(bytes)
    .text.split(/\r\n?|\n/)
    .entries()) {
    const text = line.trim();
    if (text === "" || text.startsWith("#")) continue;
    const scored = scorer.score(text);
    if ("fault" in scored) throw new CliError("bad-phrases", `Line ${index + 1}: ${scored.fault}`);
    phrases.push({ line: index + 1, text, ...scored });
  }
  if (phrases.length === 0) throw new CliError("bad-phrases", "The file has no phrases.");
  const counts = VERDICTS.map((each) => [each, phrases.filter(({ verdict }) => verdict === each).length] as const);
  const misses = phrases.filter(({ verdict }) => verdict !== "right");
  const shares = counts.map(
    ([verdict, count]) => `${count} ${verdict} (${((100 * count) / phrases.length).toFixed(1)}%)`,
  );
  const confirmed = phrases.filter(({ verdict, isConfirmed }) => verdict === "right" && isConfirmed).length;
  return {
    json: { phrases: phrases.length, ...Object.fromEntries(counts), confirmed, misses },
    text: () =>
      [
        ...misses.map(({ line, verdict, text, outcome }) => `Line ${line}, ${verdict}: ${text} → ${outcome}`),
        `Of ${phrases.length}: ${shares.join(", ")}`,
        `Of the right ones, ${confirmed} wait for a tap.`,
      ].join("\n"),
  };
}

export function register(program: Command): void {
  program
    .command("chat")
    .description("score how the bot understands labelled phrases")
    .argument("<files...>", "lines of: situation | intent | phrase")
    .option("--language <tag>", "the phrases' language", "en")
    .option("--json", "print one line of JSON per file")
    .action(async (files: string[], flags: { readonly language: string; readonly json?: boolean }) => {
      const locale = languageOf(flags.language);
      if (!flags.language.startsWith(locale))
        throw new CliError("bad-phrases", `The bot does not speak “${flags.language}”.`);
      const scorer = await Scorer.of(locale);
      return runFileTool(files, flags.json === true, (bytes) => scoreFile(scorer, bytes));
    });
}
