import { BlockList, isIP } from "node:net";
import type { Clock } from "@rookery/club";
import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { LRUCache } from "lru-cache";
import { type Env, RequestError } from "./context.js";

export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** A whole playing hall may share one address, with each phone asking once a second. */
export const VISITOR_RATE: Rate = { burst: 3000, perSecond: 300 };
const MOST_OPEN_REQUESTS = 1000;
/** A wrong address or a refusal cannot come from a cache, and counts as this many requests. */
export const FAILURE_COST = 20;

/** A token bucket for each key. */
export class RateLimiter {
  readonly #buckets: LRUCache<string, { left: number; at: number }> = new LRUCache({ max: 20_000 });

  constructor(
    private readonly clock: Clock,
    private readonly rate: Rate,
  ) {}

  /** Takes `cost` tokens, or as many as are left. False if the bucket had less than one. */
  take(key: string, cost: number = 1): boolean {
    const { burst, perSecond } = this.rate;
    const now = this.clock.now();
    const before = this.#buckets.get(key) ?? { left: burst, at: now };
    const left = Math.min(burst, before.left + (Math.max(0, now - before.at) * perSecond) / 1000);
    if (left < 1) return false;
    this.#buckets.set(key, { left: Math.max(0, left - cost), at: now });
    return true;
  }
}

const PRIVATE_NETWORKS: BlockList = new BlockList();
for (const range of ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"]) {
  const [address = "", bits] = range.split("/");
  PRIVATE_NETWORKS.addSubnet(address, Number(bits), address.includes(":") ? "ipv6" : "ipv4");
}

/** Whose request it is. Only a proxy on this machine or its network is believed, and only in what it added itself. */
export function visitorOf(peer: string, forwardedFor: string | undefined): string {
  const forwarded = forwardedFor?.split(",").at(-1)?.trim() ?? "";
  return isIP(forwarded) && PRIVATE_NETWORKS.check(peer, peer.includes(":") ? "ipv6" : "ipv4") ? forwarded : peer;
}

export function limitVisitors(clock: Clock): MiddlewareHandler<Env> {
  const limiter = new RateLimiter(clock, VISITOR_RATE);
  const open = new Map<string, number>();
  function count(visitor: string, change: number): void {
    const total = (open.get(visitor) ?? 0) + change;
    if (total === 0) open.delete(visitor);
    else open.set(visitor, total);
  }

  return async (visit, next) => {
    const visitor = visitorOf(visit.env.incoming.socket.remoteAddress ?? "", visit.req.header("X-Forwarded-For"));
    if ((open.get(visitor) ?? 0) >= MOST_OPEN_REQUESTS || !limiter.take(visitor)) throw new RequestError("too-many");
    count(visitor, 1);
    await next().finally(() => count(visitor, -1));
    if (visit.res.status >= 400) limiter.take(visitor, FAILURE_COST - 1);
  };
}

export function limitBody(mostBytes: number): MiddlewareHandler<Env> {
  return bodyLimit({
    maxSize: mostBytes,
    onError(): never {
      throw new RequestError("bad-request");
    },
  });
}
