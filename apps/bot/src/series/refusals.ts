import type { SeriesRefusals } from "@rookery/club/series";
import type { Wording } from "../discord/errors.js";
import { bold, excerpt } from "../discord/text.js";

export const seriesRefusals: Wording<SeriesRefusals> = {
  "none-created": (details, say) => say("seriesRefusals.noneCreated", details),
  "unknown-name": ({ what, typed }, say) => say("seriesRefusals.unknownName", { what, typed: excerpt(typed) }),
  "which-named": ({ what }, say) => say("seriesRefusals.whichNamed", { what }),
  "name-taken": ({ what, name }, say) => say("seriesRefusals.nameTaken", { what, name: bold(name) }),
  "bad-series-setting": ({ setting, typed }, say) =>
    say("seriesRefusals.badSetting", { setting, typed: excerpt(typed) }),
  "bad-category": ({ typed }, say) => say("seriesRefusals.badCategory", { typed: excerpt(typed) }),
  "too-many-categories": (details, say) => say("seriesRefusals.tooManyCategories", details),
  "unknown-category": ({ typed }, say) => say("seriesRefusals.unknownCategory", { typed: excerpt(typed) }),
  "canceled-in-series": ({ name }, say) => say("seriesRefusals.canceled", { name: bold(name) }),
  "not-in-series": ({ name, series }, say) =>
    say("seriesRefusals.notInSeries", { name: bold(name), series: bold(series) }),
};
