import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { type Layout, layoutOf } from "./layout.js";

// A file is a SHA-256 checksum, the end of each slice as 32 bits, and the slices, each deflated by itself. The checksum
// covers the format's version and the ending too, so that an older or renamed file counts as damaged. The ends are
// little-endian. A slice is one square of White's king and one side to move, with a value for each placement of the others.

const FORMAT = "rookery distance to mate 1";
const CHECKSUM_BYTES = 32;
/** Higher levels take longer than the solving, and save little. */
const COMPRESSION_LEVEL = 3;

export function tablePath(folder: string, ending: string): string {
  return join(folder, `${ending}.dtm`);
}

function checksum(ending: string, body: Uint8Array): Buffer {
  return createHash("sha256").update(`${FORMAT} ${ending}`).update(body).digest();
}

/** A reader, or a kill, never sees half a file, even if several processes write the same one. */
export function writeTable(folder: string, ending: string, values: Uint8Array): void {
  const { sliceCount, sliceBytes } = layoutOf(ending);
  const ends = Buffer.alloc(4 * sliceCount);
  let end = 0;
  const slices = Array.from({ length: sliceCount }, (_, index) => {
    const plain = values.subarray(index * sliceBytes, (index + 1) * sliceBytes);
    const slice = deflateRawSync(plain, { level: COMPRESSION_LEVEL });
    end += slice.length;
    ends.writeUInt32LE(end, 4 * index);
    return slice;
  });
  const body = Buffer.concat([ends, ...slices]);
  const draft = `${tablePath(folder, ending)}.${randomUUID()}.part`;
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(draft, Buffer.concat([checksum(ending, body), body]));
    renameSync(draft, tablePath(folder, ending));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** A table in memory, still compressed. */
export class TableFile {
  readonly layout: Layout;

  private constructor(
    ending: string,
    private readonly body: Buffer,
  ) {
    this.layout = layoutOf(ending);
  }

  /** Undefined if the file is missing, unreadable or damaged, which all call for making it. */
  static read(folder: string, ending: string): TableFile | undefined {
    let file: Buffer;
    try {
      file = readFileSync(tablePath(folder, ending));
    } catch {
      return undefined;
    }
    const body = file.subarray(CHECKSUM_BYTES);
    return checksum(ending, body).equals(file.subarray(0, CHECKSUM_BYTES)) ? new TableFile(ending, body) : undefined;
  }

  slice(index: number): Uint8Array {
    const start = index === 0 ? 0 : this.body.readUInt32LE(4 * index - 4);
    const slices = this.body.subarray(4 * this.layout.sliceCount);
    return inflateRawSync(slices.subarray(start, this.body.readUInt32LE(4 * index)));
  }
}
