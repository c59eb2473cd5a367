package fathom.viewer.analysis.mind;

import fathom.engine.host.ExternalRerunner;
import fathom.engine.host.Thought;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an explanation by an external bot has besides.
 *
 * @param points CPU points, or negative outside the sandbox
 * @param memory says why the bot's memory no longer follows the game, or is null while it does
 * @param warnings a sentence each
 */
public record Hosting(
        ExternalRerunner.Way way,
        String stderr,
        long points,
        @Nullable String memory,
        List<String> warnings) {

    /** @param differed an earlier turn that differed from the record, and likewise one that was overruled */
    static Hosting of(
            ExternalRerunner bot, Thought thought, @Nullable Mismatch differed, @Nullable Mismatch overruled) {
        Thought.Aside aside = Objects.requireNonNull(thought.aside());
        List<String> warnings = new ArrayList<>();
        aside.warnings().forEach(problem -> warnings.add("The bot " + problem));
        if (bot.whyNotSandboxed() != null) {
            warnings.add("The game was played on the judge's clock, but this re-run is not: " + bot.whyNotSandboxed());
        }
        String memory = Stream.of(differed, overruled)
                .filter(Objects::nonNull)
                .min(Comparator.comparingInt(Mismatch::turn))
                .map(since -> "The bot's memory no longer follows the game. Since round " + since.round()
                        + ", it remembers a choice of its own that was not played"
                        + (since.equals(overruled) ? ": " + since.what() : "") + ".")
                .orElse(null);
        return new Hosting(bot.way(), aside.stderr(), aside.metering().points(), memory, List.copyOf(warnings));
    }
}
