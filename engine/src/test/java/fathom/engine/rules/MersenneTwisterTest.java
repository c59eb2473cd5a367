package fathom.engine.rules;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MersenneTwisterTest {
    @ParameterizedTest
    @CsvSource({
        "0, 2947667278772165694, 18301848765998365067, 729919693006235833",
        "42, 13930160852258120406, 11788048577503494824, 13874630024467741450",
        "-1, 478026398904862820, 13243134898385798468, 709236020254955927"
    })
    void startsAsTheStandardGeneratorDoes(long seed, String first, String second, String third) {
        MersenneTwister generator = new MersenneTwister(seed);
        for (String expected : new String[] {first, second, third}) {
            assertEquals(expected, Long.toUnsignedString(generator.next()));
        }
    }

    @Test
    void hasTheTenThousandthOutputThatTheStandardRequires() {
        MersenneTwister generator = new MersenneTwister(5489);
        for (int i = 1; i < 10_000; i++) {
            generator.next();
        }
        assertEquals("9981545732273789042", Long.toUnsignedString(generator.next()));
    }
}
