import type { JobHandlers } from "../outbox/kinds.js";
import type { SeriesJobs } from "./contract.js";
import { updateSeries } from "./results.js";

export const seriesJobs: JobHandlers<SeriesJobs> = { "series-update": updateSeries };
