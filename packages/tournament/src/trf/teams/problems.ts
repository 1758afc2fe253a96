/** What can be wrong or doubtful in a file's team records. Teams and players go by their numbers in the file. */
export const TEAM_MESSAGES = {
  noTeams: 'The file lists no teams: no line begins with "310" or "013".',
  badTeamNumber: 'Expected a team number from {least} to {most} in record {record}, not "{text}".',
  badSquadColumns: "The members of a team begin in column {first} of record {record}.",
  teamNumberTaken: "Team number {team} is already taken on line {otherLine}.",
  unknownTeam: "Record {record} names team {team}, which is not in the file.",
  inTwoTeams: "Player {player} is already in a team, on line {otherLine}.",
  inNoTeam: "Player {player} has a game in round {round}, but is in no team.",
  teamMatesMeet: "In round {round} players {player} and {opponent} meet, but both are in team {team}.",
  twoOpponents: "In round {round} team {team} meets both team {opponent} and team {other}.",
  ownTeamOpponent: "In round {round} team {team} meets itself.",
  byeAndMatch: "Team {team} has a bye in round {round}, and also a match or another bye.",
  pairingByeHolds: "Records 240 and 320 both give team {team} a bye in round {round}. That of record 320 is used.",
  notInSquad: "Player {player} is not in the squad of team {team}.",
  onTwoBoards: "Player {player} is on two boards in round {round}.",
  notInLineup: "Player {player} has a result in round {round}, but is not in this line-up.",
  tooManyBoards: "Team {team} has {players} players in round {round}, but a match has {boards} boards.",
  boardsDisagree:
    "In round {round} players {player} and {opponent} meet, but their teams have them on different boards. Give the line-ups in record 300.",
  boardsGuessed: "The file has no line-ups, so where two squads' orders disagree, the earlier team's gives the boards.",
  forfeitDisagrees:
    "Record 330 has this match of round {round} forfeited, but player {player}'s result says otherwise.",
  badForfeit: 'Expected +-, -+ or -- in record 330, not "{text}".',
  badBoardColors: 'Expected W or B for each of up to {most} boards in record 352, not "{text}".',
  badMatchPoints: 'Expected points such as "TW 2.0   TD 1.0   TL 0.0" in record 362, not "{text}".',
  tooFewTeamsApart: "Record 260 needs two or more teams that may not meet.",
  otherTeamPoints:
    "Team {team} has {written} match and game points here, but its results give {earned}. Correct the results or the totals, or leave the totals blank.",
} as const;
