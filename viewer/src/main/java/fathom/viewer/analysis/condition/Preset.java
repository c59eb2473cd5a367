package fathom.viewer.analysis.condition;

import fathom.engine.api.Torus;
import fathom.engine.timeline.Timeline;
import java.util.OptionalInt;

/** Conditions that are often wanted. Each is ordinary text once it has been chosen. */
public enum Preset {
    TIER("Tier worsens", "A queen lands in a worse tier than on her last turn", "dragon.queen && tier > prev.tier"),
    THREAT("Queen threatened", "An enemy has a true strike on a queen's landing", "dragon.queen && threatened"),
    QUEEN_DEATH("Queen dies", "A queen's last turn", "dragon.queen && died"),
    DEATH("Dragon dies", "Any dragon's last turn", "died"),
    FAILURE("Bot fails", "A bot crashes, times out or gives no valid action", "failed"),
    BUDGET("Budget", "A turn uses more than 80% of its budget", "points > 80000000"),
    BELIEF("Wrong belief", "A dragon comes to believe what was never true", "beliefs.wrong > prev.beliefs.wrong"),
    TILE("Enters tile", "A head enters the tile that is pinned", "[x, y] in path"),
    LOG("Log matches", "A LOG line matches a pattern", "log.matches(\"(?m)pattern\")");

    private final String title;
    private final String meaning;
    private final String text;

    Preset(String title, String meaning, String text) {
        this.title = title;
        this.meaning = meaning;
        this.text = text;
    }

    public String title() {
        return title;
    }

    public String meaning() {
        return meaning;
    }

    /** The part of the text that the user has yet to fill in, or empty. */
    public String blank(OptionalInt tile) {
        return this == LOG ? "pattern" : this == TILE && tile.isEmpty() ? "x, y" : "";
    }

    /** @param tile the one that is pinned */
    public String text(Timeline timeline, OptionalInt tile) {
        if (this == TILE && tile.isPresent()) {
            Torus torus = timeline.map().torus();
            return text.replace("x, y", torus.x(tile.getAsInt()) + ", " + torus.y(tile.getAsInt()));
        }
        boolean metered = timeline.rounds() > 0
                && Math.max(timeline.summary(0).pointsA(), timeline.summary(0).pointsB()) >= 0;
        // Outside the judge's sandbox there are no points, only what the bot counts for itself.
        return this == BUDGET && !metered ? "trace.work > 0.8 * trace.budget" : text;
    }
}
