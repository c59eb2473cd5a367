package fathom.engine.replay;

import fathom.engine.io.InputException;

/** Names the files that get opened by mistake. A replay has no magic number, so this is asked only after a failure. */
final class ForeignFiles {
    private ForeignFiles() {}

    /** @param start the file's first bytes, one to a character */
    static InputException explain(String start, InputException fault) {
        if (start.isEmpty()) {
            return new InputException("the file is empty", fault);
        }
        String text = start.replaceFirst("^\u00EF\u00BB\u00BF", "").strip();
        String kind;
        if (start.startsWith("PK\u0003\u0004") || start.startsWith("PK\u0005\u0006")) {
            kind = "a zip archive, not a replay; open it with 'fathom view' or 'fathom library', or unpack it";
        } else if (start.startsWith("\u0089PNG")) {
            kind = "a picture, not a replay";
        } else if (!text.matches("[^\\x00-\\x08\\x0E-\\x1F]*")) {
            return fault;
        } else if (text.matches("(?is)MAP\\s.*")) {
            kind = "a map, not a replay; play a game on it with 'fathom debug' or 'fathom run'";
        } else if (text.startsWith("<")) {
            kind = "a web page (HTML), not a replay; a download may have saved a sign-in or error page";
        } else if (text.startsWith("{") || text.startsWith("[")) {
            kind = "JSON, not a replay; a download may have saved an error message";
        } else {
            kind = "text, not a replay";
        }
        return new InputException("this is " + kind, fault);
    }
}
