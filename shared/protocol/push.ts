/** A push in the declarative form: Safari shows it by itself, and the service worker elsewhere. */
export interface PushPayload {
  web_push: 8030;
  notification: {
    title: string;
    body: string;
    /** The absolute address that a tap opens. */
    navigate: string;
    /** The game's id, so that newer news of a game replaces older. */
    tag: string;
    app_badge: string;
    mutable: true;
  };
  /** Lets the service worker close older news first. Versions of Safari differ on where this goes. */
  mutable: true;
  /** How many games await this player. */
  app_badge: number;
}
