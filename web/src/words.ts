// What the page says, in the game's language. The messages are the `page-` ones of languages/en.ftl.

import type { Game } from "./game";

export class Words {
  private messages: Record<string, string> = {};
  private language = "";

  /** Until the game has started there are none. */
  follow(game: Game): void {
    game.follow(({ language }) => {
      if (language === this.language) return;
      this.language = language;
      this.messages = game.request<Record<string, string>>("words").value;
      document.documentElement.lang = language;
      this.fillIn();
    });
  }

  of(id: string): string {
    return this.messages[id] ?? "";
  }

  /** `data-text` names an element's text, and `data-label` what a screen reader calls it. */
  fillIn(): void {
    for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
      const { text, label } = element.dataset;
      if (text) element.textContent = this.of(text);
      if (label) element.ariaLabel = this.of(label);
    }
  }
}
