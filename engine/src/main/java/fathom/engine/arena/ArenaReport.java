package fathom.engine.arena;

import fathom.engine.rules.Lead;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What some games of a run add up to. A bot is an index into the run's bots.
 *
 * @param games by number
 */
public record ArenaReport(Run run, List<GameRecord> games) {
    // The filter's work for a game grows with the square of this.
    private static final int MOST_OFFSETS = 1000;

    public ArenaReport {
        games = games.stream()
                .sorted(Comparator.comparingInt(GameRecord::number))
                .toList();
    }

    /** Against all the others. */
    public Score score(int bot) {
        return Score.of(games, bot);
    }

    public Score score(int bot, int opponent) {
        return Score.of(games.stream().filter(game -> game.has(opponent)).toList(), bot);
    }

    public Map<String, Score> byMap(int bot) {
        return by(GameRecord::map, bot);
    }

    public Map<MapClass, Score> byMapClass(int bot) {
        return by(GameRecord::mapClass, bot);
    }

    /** By the rule that decided the game. */
    public Map<Lead.Rule, Score> byRule(int bot) {
        return by(GameRecord::rule, bot);
    }

    /** Over the bot's games; 0 if it has none. */
    public double mean(int bot, Indicator indicator) {
        return games.stream()
                .filter(game -> game.has(bot))
                .mapToDouble(game -> game.side(bot).get(indicator))
                .average()
                .orElse(0);
    }

    /** A generated map is never met again, so offsets are then by class of map, as they are for very many maps. */
    public Ratings ratings() {
        boolean byClass = run.maps().isEmpty() || run.maps().size() * run.bots().size() > MOST_OFFSETS;
        return new Ratings(
                run.bots().size(), games, byClass ? game -> game.mapClass().words() : GameRecord::map);
    }

    /** How many games before the last one here are not here. */
    public int missing() {
        return games.isEmpty() ? 0 : games.get(games.size() - 1).number() + 1 - games.size();
    }

    /** A score that comes of crashes would otherwise pass for a measurement. */
    public void warnOfFailures(Consumer<String> out) {
        for (int each = 0; each < run.bots().size(); each++) {
            int bot = each;
            List<GameRecord> failed = games.stream()
                    .filter(game -> game.has(bot) && !game.side(bot).failure().isEmpty())
                    .toList();
            if (!failed.isEmpty()) {
                GameRecord first = failed.get(0);
                out.accept(run.bot(bot) + " failed in " + failed.size() + " games, first as team "
                        + first.team(bot) + " on " + first.map() + " with seed " + first.seed() + ", "
                        + first.side(bot).failure());
            }
        }
    }

    private <K extends Comparable<K>> Map<K, Score> by(Function<GameRecord, K> key, int bot) {
        return games.stream()
                .filter(game -> game.has(bot))
                .collect(Collectors.groupingBy(
                        key,
                        TreeMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), some -> Score.of(some, bot))));
    }
}
