package fathom.viewer.analysis.library;

import fathom.engine.api.Team;
import fathom.viewer.analysis.cpu.CpuUse;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The library's table, for the window and the command alike. */
public enum Column {
    FILE("File"),
    MAP("Map"),
    BOT("Your bot"),
    OPPONENT("Opponent"),
    SIDE("Side"),
    RESULT("Result"),
    RULE("By"),
    ROUNDS("Rounds"),
    QUEEN_ROUND("Queen died"),
    QUEEN_CAUSE("Cause"),
    THEIR_QUEEN_ROUND("Theirs died"),
    THEIR_QUEEN_CAUSE("Their cause"),
    CPU("Worst CPU"),
    PATTERN("Pattern"),
    ERROR("Error");

    private final String title;

    Column(String title) {
        this.title = title;
    }

    public static Optional<Column> named(String key) {
        return Stream.of(values())
                .filter(column -> column.key().equalsIgnoreCase(key))
                .findFirst();
    }

    public String title() {
        return title;
    }

    /** Its name in JSON, CSV, filters and options, such as {@code queenRound}. */
    public String key() {
        StringBuilder key = new StringBuilder();
        for (String word : name().split("_")) {
            key.append(key.isEmpty() ? Character.toLowerCase(word.charAt(0)) : word.charAt(0));
            key.append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return key.toString();
    }

    /** A string, a number, or null for nothing. */
    public @Nullable Object value(Row row) {
        Digest game = row.game();
        if (this == FILE || this == RESULT) {
            return this == FILE ? row.item().name() : row.result().words();
        }
        if (game == null) {
            return this == ERROR ? row.entry().fault() : null;
        }
        Team theirs = row.side().other();
        Digest.Death queen = game.side(this == QUEEN_ROUND || this == QUEEN_CAUSE ? row.side() : theirs)
                .queen();
        long points = game.side(row.side()).points();
        Loss loss = row.loss();
        return switch (this) {
            case MAP -> game.map();
            case BOT -> game.side(row.side()).bot();
            case OPPONENT -> game.side(theirs).bot();
            case SIDE -> row.side().name();
            case RULE -> game.rule() == null ? null : game.rule().words();
            case ROUNDS -> game.rounds();
            case QUEEN_ROUND, THEIR_QUEEN_ROUND -> queen == null ? null : queen.round();
            case QUEEN_CAUSE, THEIR_QUEEN_CAUSE ->
                queen == null ? null : queen.cause().words();
            case CPU -> points < 0 ? null : points;
            case PATTERN -> loss == null ? null : loss.pattern().words();
            case FILE, RESULT, ERROR -> null;
        };
    }

    public String text(Row row) {
        Object value = value(row);
        return value == null ? "" : this == CPU ? CpuUse.text((Long) value) : value.toString();
    }

    /** Numbers by size and words in any case, with empty cells first. */
    public Comparator<Row> order() {
        return Comparator.comparingLong((Row row) -> value(row) instanceof Number number ? number.longValue() : -1)
                .thenComparing(this::text, String.CASE_INSENSITIVE_ORDER);
    }
}
