// What the pool runs for the club: functions of one argument, which take and give plain data.
export * from "../arenas/tasks.js";
export * from "../events/tasks.js";
export * from "../games/tasks.js";
export * from "../members/tasks.js";
export * from "../puzzles/tasks.js";
export * from "../ratings/tasks.js";
