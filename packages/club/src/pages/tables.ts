export interface PageTables {
  /** An event with no row has not been given its address yet. */
  event_pages: {
    club_id: string;
    event_id: string;
    /** Null while the page is turned off. */
    address: string | null;
  };
  /** A club with no row has never turned its page on. */
  club_pages: {
    club_id: string;
    /** Null while the page is turned off. */
    address: string | null;
    title: string;
    /** Whether all of the club's public pages, its events' too, show "Anna B." for "Anna Berg". */
    short_names: 0 | 1;
  };
  link_secrets: {
    club_id: string;
    /** Signs the club's links to boards and to the director's page. Removing it voids them all. */
    secret: string;
  };
}
