export type { Competition } from "../competitions/competition.js";
export { searchCompetitions } from "../competitions/kinds.js";
export type { SeriesRefusals } from "./contract.js";
export { addToSeries, configureSeries, createSeries, deleteSeries, removeFromSeries } from "./manage.js";
export type { Series } from "./model.js";
export {
  findPublicSeries,
  findSeriesPage,
  findSeriesStandings,
  getSeries,
  getSeriesEvents,
  getSeriesStandings,
  listSeries,
  ownPlayerIds,
  type SeriesEvent,
  type SeriesLine,
  type SeriesStandings,
} from "./table.js";
