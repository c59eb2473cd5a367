package fathom.engine.io;

/** For commands that are printed to be pasted. */
public final class Shell {
    private Shell() {}

    /** Quoted, where need be, so that a POSIX shell takes it as one word and nothing more. */
    public static String word(String word) {
        return word.matches("[\\w./:,+=@-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
