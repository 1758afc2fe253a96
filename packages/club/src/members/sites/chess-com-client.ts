import { z } from "zod";
import { MINUTE, SECOND } from "../../clock.js";
import { ClubError } from "../../errors.js";

export interface ChessComOptions {
  readonly baseUrl: string;
  /** Names the program and a contact. Without one, chess.com turns requests away. */
  readonly userAgent: string;
  readonly now: () => number;
}

const TIMEOUT: number = 10 * SECOND;
const PAUSE_AFTER_FAILURE: number = 30 * SECOND;
const PAUSE_AFTER_429: number = MINUTE;
/** Unknown, and gone for good. */
const NO_SUCH_PLAYER = [404, 410];

const profileReply = z.object({ username: z.string(), status: z.string(), location: z.string().optional() });

const speed = z
  .object({
    last: z.object({ rating: z.number(), rd: z.number() }),
    record: z.object({ win: z.number(), loss: z.number(), draw: z.number() }),
  })
  .optional()
  .catch(undefined);

const statsReply = z.object({ chess_rapid: speed, chess_blitz: speed, chess_bullet: speed, chess_daily: speed });

export type ChessComStats = z.infer<typeof statsReply>;

/** Reads chess.com's published data, one request at a time, as it asks. Names are in lower case. */
export class ChessComClient {
  readonly #options: ChessComOptions;
  #last: Promise<unknown> = Promise.resolve();
  #retryAt = 0;

  constructor(options: ChessComOptions) {
    this.#options = options;
  }

  profile(name: string): Promise<z.infer<typeof profileReply> | null> {
    return this.#inTurn(`/pub/player/${name}`, profileReply);
  }

  stats(name: string): Promise<ChessComStats | null> {
    return this.#inTurn(`/pub/player/${name}/stats`, statsReply);
  }

  #inTurn<Reply>(path: string, schema: z.ZodType<Reply>): Promise<Reply | null> {
    const reply = this.#last.then(() => this.#get(path, schema));
    this.#last = reply.catch(() => undefined);
    return reply;
  }

  /** After a failure it asks nothing for a while, so that those in line do not each wait for a timeout. */
  async #get<Reply>(path: string, schema: z.ZodType<Reply>): Promise<Reply | null> {
    const { baseUrl, userAgent, now } = this.#options;
    if (now() >= this.#retryAt) {
      const response = await fetch(baseUrl.replace(/\/+$/, "") + path, {
        headers: { accept: "application/json", "user-agent": userAgent },
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT),
      }).catch(() => undefined);
      const body: unknown = await response?.json().catch(() => undefined);
      if (response && NO_SUCH_PLAYER.includes(response.status)) return null;
      const { data } = schema.safeParse(body);
      if (response?.ok && data) return data;
      this.#retryAt = now() + (response?.status === 429 ? PAUSE_AFTER_429 : PAUSE_AFTER_FAILURE);
    }
    throw new ClubError("chess-com-down", { retryAt: this.#retryAt });
  }
}
