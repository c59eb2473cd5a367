package fathom.lab.export.runtime;

import org.teavm.interop.Export;

/** The exceptions that a JVM throws of its own accord and TeaVM does not. */
@SuppressWarnings("DoNotCallSuggester") // Throwing is what they are called for.
public final class Faults {
    private Faults() {}

    public static void checkDivisor(int divisor) {
        if (divisor == 0) {
            dividedByZero();
        }
    }

    public static void checkDivisor(long divisor) {
        if (divisor == 0) {
            dividedByZero();
        }
    }

    public static void checkSize(int size) {
        if (size < 0) {
            negativeSize(size);
        }
    }

    @Export(name = "fathom_divided_by_zero")
    static void dividedByZero() {
        throw new ArithmeticException("/ by zero");
    }

    @Export(name = "fathom_negative_size")
    static void negativeSize(int size) {
        throw new NegativeArraySizeException(Integer.toString(size));
    }
}
