package fathom.viewer.analysis.library;

import fathom.engine.api.Team;
import fathom.engine.replay.Item;
import fathom.viewer.analysis.OwnTeam;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file of the library, as the user sees it.
 *
 * @param side the user's team; A where the result is {@link Result#NOT_YOURS} or {@link Result#UNREADABLE}
 */
public record Row(Library.Entry entry, Team side, Result result) {
    public enum Result {
        WIN,
        DRAW,
        LOSS,
        UNFINISHED,
        FORK,
        NOT_YOURS,
        UNREADABLE;

        public String words() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }

        /** Whether it is a whole, real game of the user's. */
        public boolean counts() {
            return this == WIN || this == DRAW || this == LOSS;
        }
    }

    /** @param me the user's bot, or empty for whichever of a game's two is in more of these games */
    public static List<Row> of(List<Library.Entry> entries, String me) {
        Map<String, Integer> games = new LinkedHashMap<>();
        for (Library.Entry entry : entries) {
            Digest game = entry.game();
            if (game != null && !game.fork()) {
                Team.BOTH.forEach(team -> games.merge(game.side(team).bot(), 1, Integer::sum));
            }
        }
        // The sort is stable, so of two bots that only play each other, the same one is always the user's.
        Map<String, Integer> ranks = new HashMap<>();
        games.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .forEach(bot -> ranks.put(bot.getKey(), games.size() - ranks.size()));
        return entries.stream().map(entry -> of(entry, me.strip(), ranks)).toList();
    }

    public Item item() {
        return entry.item();
    }

    public @Nullable Digest game() {
        return entry.game();
    }

    /** How the user lost, or null if they did not. */
    public @Nullable Loss loss() {
        Digest game = game();
        return game != null && result == Result.LOSS ? game.loss() : null;
    }

    /** Whether every word of a filter is somewhere in it. {@code side:b} looks in one column only. */
    public boolean matches(String filter) {
        for (String word : filter.toLowerCase(Locale.ROOT).strip().split("\\s+")) {
            String[] parts = word.split(":", 2);
            Column named = parts.length == 2 ? Column.named(parts[0]).orElse(null) : null;
            String text = (named == null ? Stream.of(Column.values()) : Stream.of(named))
                    .map(column -> column.text(this))
                    .collect(Collectors.joining("\n"));
            if (!text.toLowerCase(Locale.ROOT).contains(named == null ? word : parts[1])) {
                return false;
            }
        }
        return true;
    }

    private static Row of(Library.Entry entry, String me, Map<String, Integer> ranks) {
        Digest game = entry.game();
        if (game == null) {
            return new Row(entry, Team.A, Result.UNREADABLE);
        }
        Team side = side(game, me, ranks);
        if (game.fork() || side == null) {
            return new Row(entry, side == null ? Team.A : side, game.fork() ? Result.FORK : Result.NOT_YOURS);
        }
        Result decided = game.winner() == null ? Result.DRAW : game.winner() == side ? Result.WIN : Result.LOSS;
        return new Row(entry, side, game.finished() ? decided : Result.UNFINISHED);
    }

    private static @Nullable Team side(Digest game, String me, Map<String, Integer> ranks) {
        String a = game.a().bot();
        String b = game.b().bot();
        if (!me.isEmpty()) {
            return OwnTeam.named(a, b, me).orElse(OwnTeam.isLike(a, me) ? Team.A : null);
        }
        if (game.owner() != null) {
            return game.owner();
        }
        return ranks.getOrDefault(b, 0) > ranks.getOrDefault(a, 0) ? Team.B : Team.A;
    }
}
