package fathom.engine.api;

/**
 * One dragon's mind. Every turn is {@link #observe}, {@link #decide}, {@link #commit}. A re-run may leave out
 * {@code decide} on past turns, or call it twice, so whatever must outlive a turn belongs in the other two.
 */
public interface Bot {
    /** Takes in the turn's observation, which stays valid until {@link #commit} returns. */
    void observe(Observation view, Trace trace);

    /** Chooses a reply, and changes nothing that lasts. */
    Reply decide(Trace trace);

    /** Is told the reply that was really played, which need not be the one it chose. */
    void commit(Reply played);

    /** A bot that remembers things in {@link #decide} says so here, and is then decided again from its birth. */
    default boolean keepsStateInDecide() {
        return false;
    }
}
