package fathom.lab.tune;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import fathom.engine.api.Weight;
import fathom.engine.host.Tuning;
import fathom.engine.io.InputException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DialsTest {
    private static final Weight EAT = Weight.of("search.eat", 2.5, 0, 10);
    private static final Tuning BOT = new Tuning(
            "Bot",
            "",
            Stream.of(
                            EAT.inGroup("poor").inPhase("early"),
                            EAT.inGroup("poor").inPhase("late"),
                            EAT.inGroup("rich").inPhase("late"),
                            Weight.of("search.fixed", 1, 1, 1),
                            Weight.of("feedRound", 450, 0, 500))
                    .map(weight -> new Tuning.Setting(weight, weight.defaultValue(), weight.defaultValue()))
                    .toList());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            search.*                   | search.eat@poor@early=1.0 search.eat@poor@late=1.0 search.eat@rich@late=1.0
            *@poor                     | search.eat@poor@early=1.0 search.eat@poor@late=1.0
            search.eat@late=2 *@rich=3 | search.eat@poor@late=2.0 search.eat@rich@late=3.0
            feedRound=5 *Round         | feedRound=5.0
            """)
    void patternsPickVariantsAndGiveSteps(String typed, String expected) {
        assertEquals(
                expected,
                Dials.choose(BOT, List.of(typed.split(" ")), List.of()).stream()
                        .map(dial -> dial.key() + "=" + dial.step())
                        .collect(Collectors.joining(" ")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            eat             | no weight matches 'eat'; did you mean 'search.eat'?
            feedRound=0     | the step in 'feedRound=0' must be above 0
            feedRound=1e999 | 'feedRound=1e999' needs a number after '=', as in 'food=0.5'
            feedRound=0.2   | weight 'feedRound' is whole, so it needs a step of at least 0.5 and two whole numbers in its range
            search.fixed    | the range of each chosen weight is one value, so there is nothing to tune
            """)
    void aSlipIsExplained(String typed, String message) {
        assertEquals(
                message,
                assertThrows(InputException.class, () -> Dials.choose(BOT, List.of(typed), List.of("feedRound")))
                        .getMessage());
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            # default, least, most, start, step
            2.5,  0,         1000,     2.5,  1
            450,  0,         500,      450,  20
            0.9,  0.3,       0.95,     0.9,  0.02
            2.5,  0,         10,       0,    1
            1,    0,         64,       1,    0.6
            0,    -0.5,      0.5,      0,    0.05
            0,    -Infinity, Infinity, 0,    1
            """)
    void theUsualStepGoesByTheValueAndNotTheRange(double usual, double min, double max, double start, double step) {
        assertEquals(step, Dial.usualStep(Weight.of("w", usual, min, max), start, false));
    }
}
