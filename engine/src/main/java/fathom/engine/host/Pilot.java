package fathom.engine.host;

import fathom.engine.api.Observation;
import fathom.engine.api.Reply;
import java.util.Optional;

/** The running bot of one dragon. */
public interface Pilot {
    /** Plays one turn. A bot's failure is an answer, never an exception. */
    Answer ask(Observation view);

    /**
     * Takes in a turn that was played without it, and returns its failure if it had one. A program that only reads blocks
     * is asked as usual, and its reply is dropped.
     */
    default Optional<Answer> absorb(Observation view, Reply played) {
        return Optional.of(ask(view)).filter(Answer::hasFailed);
    }

    /** Whether its memory depends on what was played, so that it must start again if another action is. */
    default boolean heedsWhatWasPlayed() {
        return false;
    }

    /** The dragon is dead, or the game is over. */
    default void stop() {}
}
