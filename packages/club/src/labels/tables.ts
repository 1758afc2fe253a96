export interface LabelTables {
  /** A word that groups players, such as `junior` or `Year 7`. */
  player_labels: {
    club_id: string;
    player_id: string;
    /** The label's `labelKey`. */
    search_label: string;
    /** One spelling for the whole club: the first. */
    label: string;
    /** What an imported list told with it, such as `age`, so that a later list replaces it. Null if given by hand. */
    subject: string | null;
    /** 0 if a director has said that it held for past events too. */
    given_at: number;
    /** Null while the player has it. After that the row stays, for the prizes and the series of its time. */
    taken_at: number | null;
  };
}
