package fathom.lab.tune;

import fathom.engine.io.InputException;
import java.math.BigDecimal;

/** Numbers as they are typed in options. */
final class Numbers {
    private Numbers() {}

    /** @param typed the word that it was part of, which should have looked like the example */
    static double parse(String text, String typed, String example) {
        try {
            // Through BigDecimal both ways, which takes neither NaN nor an infinity.
            return BigDecimal.valueOf(new BigDecimal(text.strip()).doubleValue())
                    .doubleValue();
        } catch (NumberFormatException e) {
            throw new InputException("'" + typed + "' needs a number after '=', as in '" + example + "'", e);
        }
    }
}
