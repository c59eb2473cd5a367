package fathom.engine.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class SettingsTest {
    private static final Weight EAT = Weight.of("search.eat", 3, 0, 10);
    private static final Weight POOR = Weight.of("search.explore", 1, 0, 2).inGroup("poor");
    private static final Weight RICH = Weight.of("search.explore", 0, 0, 2).inGroup("rich");

    private final Settings defaults = Settings.of(new BotProvider() {
        @Override
        public String name() {
            return "mine";
        }

        @Override
        public List<Weight> weights() {
            return List.of(EAT, POOR, RICH);
        }

        @Override
        public List<Level> levels() {
            return List.of(new Level("greedy", "eats more", Map.of("search.eat", 9.0)));
        }

        @Override
        public Bot newBot(Settings settings) {
            throw new UnsupportedOperationException();
        }
    });

    @Test
    void aLevelMovesOnlyItsOwnWeights() {
        Settings greedy = defaults.atLevel("greedy");
        assertEquals(9, greedy.get(EAT));
        assertEquals(1, greedy.get(POOR));
        assertEquals(3, defaults.get(EAT));
    }

    @Test
    void aNameSetsEveryGroupAndAKeyWinsOverIt() {
        Settings settings = defaults.with(Map.of("search.explore@rich", 0.5, "search.explore", 2.0));
        assertEquals(2, settings.get(POOR));
        assertEquals(0.5, settings.get(RICH));
    }

    @Test
    void mistakesAreExplained() {
        refused("mine has no weight 'serch.eat'; did you mean 'search.eat'?", () -> defaults.with("serch.eat", 1));
        refused("mine has no weight 'explore'; did you mean 'search.explore'?", () -> defaults.with("explore", 1));
        refused("mine has no level 'gredy'; did you mean 'greedy'?", () -> defaults.atLevel("gredy"));
        refused("weight 'search.eat' must be from 0 to 10, not 10.5", () -> defaults.with("search.eat", 10.5));
        refused("weight 'search.eat' must be from 0 to 10, not NaN", () -> defaults.with("search.eat", Double.NaN));
    }

    private static void refused(String message, Executable call) {
        assertEquals(message, assertThrows(IllegalArgumentException.class, call).getMessage());
    }
}
