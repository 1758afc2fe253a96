export { pairingFigures } from "./figures.js";
export { describeFlag, describeImpasse, describeRemedy } from "./problems.js";
export { tellPairing } from "./story.js";
export { tellTeamPairing } from "./team-story.js";
