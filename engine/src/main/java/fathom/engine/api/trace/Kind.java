package fathom.engine.api.trace;

/** The kinds of {@link Item}, so that a scan can ask for some only. */
public enum Kind {
    BELIEF,
    LAYER,
    MARK,
    CHOICE,
    MESSAGE,
    VALUE
}
