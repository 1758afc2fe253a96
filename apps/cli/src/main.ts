import { Command } from "commander";
import { describeFailure } from "./failure.js";
import { VERSION } from "./program.js";

/** Each file of `commands/` is one command, named after it. */
interface CommandModule {
  register(program: Command): void;
}

/** As the help lists them. */
const GROUPS: Readonly<Record<string, readonly string[]>> = {
  "Running a club:": ["setup", "start", "check", "worker", "backup", "restore"],
  "File tools:": ["pair", "standings", "rate", "roster", "review", "puzzles", "chat"],
  "The engine:": ["uci"],
};

const program: Command = new Command("rookery")
  .description("A chess club in a Discord server, and its tools")
  .version(VERSION, "-V, --version", "print the version")
  .helpOption("-h, --help", "print this help")
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, "rookery:")) });

// A tool loads only what it uses; help and misspellings need them all.
const asked: string | undefined = Object.values(GROUPS)
  .flat()
  .find((name) => name === process.argv[2]);
for (const [heading, names] of Object.entries(GROUPS)) {
  program.commandsGroup(heading);
  for (const name of names.filter((each) => each === (asked ?? each))) {
    const command: CommandModule = await import(`./commands/${name}.js`);
    command.register(program);
  }
}
program.commandsGroup("Help:").helpCommand("help [command]", "print a command's flags");

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`rookery: ${describeFailure(error).message}`);
  process.exit(1);
}
