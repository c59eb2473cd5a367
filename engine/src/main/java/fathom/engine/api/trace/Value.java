package fathom.engine.api.trace;

/** A named number or word. */
public sealed interface Value extends Item {
    String name();

    static Numeric of(String name, double number) {
        return new Numeric(name, number);
    }

    static Word of(String name, String word) {
        return new Word(name, word);
    }

    @Override
    default Kind kind() {
        return Kind.VALUE;
    }

    record Numeric(String name, double number) implements Value {}

    record Word(String name, String word) implements Value {}
}
