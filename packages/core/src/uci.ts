import { createInterface } from "node:readline";
import { Session } from "./uci/session.js";

/** Speaks UCI on two streams. Resolves on `quit`, or once the input has ended and its searches are answered. */
export async function serveUci(input: NodeJS.ReadableStream, output: NodeJS.WritableStream): Promise<void> {
  const session = new Session((line) => output.write(`${line}\n`));
  const lines = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  for await (const line of lines) {
    if (line.trim() === "quit") {
      session.quit();
      break;
    }
    session.receive(line);
  }
  lines.close();
  await session.close();
}
